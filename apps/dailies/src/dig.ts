import { drawGrid, type Random } from '@games/core/kit';
import {
  clusterAt,
  medalTimes,
  rules,
  type Cell,
  type Config,
  type Difficulty,
  type Move,
  type State,
} from '@games/dig';
import { searchRoute } from '@games/dig/bot';
import type { Terms } from './daily.ts';
import { seedOf, twistOn, type Twist } from './twists.ts';

interface ShaftPlan {
  /** Of the ordinary shafts that it is made from. */
  difficulty: Difficulty;
  /** Two of them stand side by side, and not one on the other. */
  isWide?: true;
  /** What takes the place of this percentage of the lone tiles and pairs. */
  filling?: [tile: string, percent: number];
}

const TWISTS: Record<Twist<'dig'>, ShaftPlan> = {
  wide: { difficulty: 'classic', isWide: true },
  drills: { difficulty: 'classic', filling: ['D', 12] },
  rocks: { difficulty: 'classic', filling: ['K', 45] },
  caves: { difficulty: 'classic', filling: ['.', 25] },
  hazards: { difficulty: 'hard', filling: ['H', 20] },
};

/** The days before it were played without one. */
const LIMIT = { seconds: 180, from: '2027-01-06' };

/** Plays a move until the player rests. */
function after(state: State, move: Move): State {
  let now = rules.play(state, move)?.state ?? state;
  while (now.action) now = rules.tick?.(now).state ?? now;
  return now;
}

const nameOf = ({ x, y }: Cell): string => `${x} ${y}`;

function* makeShaft(
  { difficulty, isWide, filling }: ShaftPlan,
  random: Random,
): Generator<undefined, Config> {
  const ordinary = (): State => rules.start({ difficulty }, String(random.below(1e9)));
  const [first, { shaft: second }] = [ordinary(), ordinary()];
  const shaft = isWide
    ? first.shaft.map((row, y) => row + (second[y] ?? ''))
    : [...first.shaft, ...second];
  const [filler = '', percent = 0] = filling ?? [];

  // The fast route stays open, or there would be nothing to find.
  let state: State = { ...first, shaft };
  const route = new Set([nameOf(state.player)]);
  for (const move of (yield* searchRoute(state))?.moves ?? []) {
    state = after(state, move);
    route.add(nameOf(state.player));
  }

  function tileAt(cell: Cell, tile: string): string {
    if (nameOf(cell) === nameOf(first.player)) return tile.toLowerCase();
    const isInside = cell.y > 1 && cell.y < shaft.length - 1;
    const isFree = isInside && !route.has(nameOf(cell)) && clusterAt(shaft, cell).length <= 2;
    return isFree && random.below(100) < percent ? filler : tile;
  }
  const rows = shaft.map((row, y) => Array.from(row, (tile, x) => tileAt({ x, y }, tile)));
  return rules.parseConfig({ board: drawGrid(rows) });
}

const resultOf = (state: unknown): number | undefined =>
  rules.status(state as State) === 'won' ? rules.score(state as State) : undefined;

/** The time of a player who holds the key to dig, and never steps. */
function timeOfHolding(start: State): number {
  let state = start;
  while (rules.play(state, 'dig')) state = after(state, 'dig');
  return resultOf(state) ?? Infinity;
}

/** Par and the medals are those that Dig gives any shaft, so the game's own figures agree. */
export function* design(day: string, random: Random): Generator<undefined, Terms> {
  for (;;) {
    const shaft = yield* makeShaft(TWISTS[twistOn('dig', day)], random);
    const config = day < LIMIT.from ? shaft : { ...shaft, limit: LIMIT.seconds };
    const start = rules.start(config, seedOf(day));
    const par = (yield* searchRoute(start))?.score ?? Infinity;
    const medals = Object.fromEntries(medalTimes(start, par)) as Terms['medals'];
    if (timeOfHolding(start) > medals.bronze) return { rules, config, par, medals, resultOf };
  }
}
