import { BEAT, threatTo, WARNING } from '../descent/blocks.ts';
import { fall, play } from '../descent/rules.ts';
import { CAPSULE, drainAt, SAND, stratumAt, TANK, WIDTH } from '../descent/strata.ts';
import type { DescentState, Draft } from '../descent/types.ts';
import { MOVES } from '../race.ts';
import { ROCKS } from '../shaft.ts';
import type { Move } from '../types.ts';

/** The rows that every screen shows below the player. */
const ROWS_IN_VIEW = 6;
/** How far the lamp reaches in the abyss, in cells. Air glows beyond it. */
const LAMP = 4;
/** In ticks: a dig down, and then the blows that break a rock on the way out. */
const DIG_AND_ESCAPE = 34;

function hasTimeToDig(state: DescentState): boolean {
  const [slab, rows = 0] = threatTo(state) ?? [];
  const arrival = slab ? slab.end - (state.time ?? 0) + (rows - 1) * BEAT : Infinity;
  return Math.max(arrival, WARNING - state.warning) > DIG_AND_ESCAPE;
}

/** The game as the player has seen it, down from the greatest depth. */
function inView(state: DescentState): Draft['state'] {
  const { player, depth, top } = state;
  function byLamp(row: string, y: number): string {
    const down = y - player.y;
    // A hope of better in the dark at either side would draw the bot to and fro.
    const guess = down >= LAMP ? SAND : ROCKS[0];
    const isLit = (x: number): boolean =>
      (x - player.x) * (x - player.x) + down * down < LAMP * LAMP;
    return Array.from(row, (tile, x) => (isLit(x) || isAir(tile) ? tile : guess)).join('');
  }
  const rows = state.shaft.slice(0, depth - top + ROWS_IN_VIEW + 1);
  return {
    ...state,
    shaft: stratumAt(depth) === 'abyss' ? rows.map(byLamp) : rows,
    slabs: [],
    time: 0,
  };
}

const isAir = (tile: string): boolean => tile === CAPSULE || tile === TANK;

/** Plays a move until the player stands in another cell, as if no block fell meanwhile. */
function after(from: Draft['state'], move: Move): Draft['state'] | undefined {
  const step = play(from, move);
  if (!step) return undefined;
  const draft = { state: { ...step.state, time: 0 }, effects: [] };
  const { state } = draft;
  do {
    if (state.loss) return undefined;
    state.time = state.action?.end ?? 0;
  } while (fall(draft));
  return state.player === from.player ? after(state, move) : state;
}

/**
 * The first move of the way to the lowest row in view that leaves the most air. The search takes
 * the earliest arrivals first, and comes back to a cell only with more air.
 */
export function descentBot(state: DescentState): Move | undefined {
  if (state.action || state.loss) return undefined;
  const start = inView(state);
  const drain = drainAt(state.depth);
  const firstMoves = MOVES.filter((move) => move !== 'dig' || hasTimeToDig(state));
  const open: [state: Draft['state'], first?: Move][] = [[start]];
  const highest = Math.min(state.depth - state.top - 2, state.player.y);
  const mostAir: number[] = [];
  let best: { move?: Move; air: number } = {
    // With no way down, it takes any move that costs no life at once.
    move: [...firstMoves, ...MOVES].find((move) => after(start, move)) ?? 'dig',
    air: -Infinity,
  };

  for (let node = open.pop(); node; node = open.pop()) {
    const [now, first] = node;
    const { x, y } = now.player;
    if (now.air <= (mostAir[y * WIDTH + x] ?? 0) || y < highest) continue;
    mostAir[y * WIDTH + x] = now.air;
    const air = now.air - drain * now.time;
    if (y === start.shaft.length - 1 && air > best.air) best = { move: first, air };
    for (const move of first ? MOVES : firstMoves) {
      const next = after(now, move);
      if (!next) continue;
      const later = open.findLastIndex(([other]) => other.time > next.time);
      open.splice(later + 1, 0, [next, first ?? move]);
    }
  }
  return best.move;
}
