import { BEAT, threatTo, WARNING } from '../descent/blocks.ts';
import { fall, play } from '../descent/rules.ts';
import { CAPSULE, drainAt, SAND, stratumAt, TANK, WIDTH } from '../descent/strata.ts';
import type { DescentState, Draft } from '../descent/types.ts';
import { MOVES } from '../race.ts';
import type { Move } from '../types.ts';

/** The rows that every screen shows below the player. */
const ROWS_IN_VIEW = 6;
/** How far the lamp reaches in the abyss, in cells. Air glows beyond it. */
const LAMP = 3.5;
/** In ticks: a dig down, and then the blows that break a rock on the way out. */
const DIG_AND_ESCAPE = 34;

function hasTimeToDig(state: DescentState): boolean {
  const [slab, rows = 0] = threatTo(state) ?? [];
  const arrival = slab ? slab.end - (state.time ?? 0) + (rows - 1) * BEAT : Infinity;
  return Math.max(arrival, WARNING - state.warning) > DIG_AND_ESCAPE;
}

/** The game as the player sees it. What lies in the dark is taken for sand. */
function inView(state: DescentState): Draft['state'] {
  const { player, depth } = state;
  const isLit = (x: number, y: number): boolean =>
    (x - player.x) * (x - player.x) + (y - player.y) * (y - player.y) <= LAMP * LAMP;
  const byLamp = (row: string, y: number): string =>
    Array.from(row, (tile, x) =>
      isLit(x, y) || tile === CAPSULE || tile === TANK ? tile : SAND,
    ).join('');
  const rows = state.shaft.slice(0, player.y + ROWS_IN_VIEW + 1);
  return {
    ...state,
    shaft: stratumAt(depth) === 'abyss' ? rows.map(byLamp) : rows,
    slabs: [],
    time: 0,
  };
}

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
  const mostAir: number[] = [];
  let best: { move?: Move; air: number } = {
    move: firstMoves.find((move) => play(state, move)),
    air: -Infinity,
  };

  for (let node = open.pop(); node; node = open.pop()) {
    const [now, first] = node;
    const { x, y } = now.player;
    if (now.air <= (mostAir[y * WIDTH + x] ?? 0) || y < start.player.y - 2) continue;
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
