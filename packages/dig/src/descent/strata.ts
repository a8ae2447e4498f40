import type { Random } from '@games/core/kit';
import { COLOURS, EMPTY } from '../shaft.ts';
import type { Stratum } from './types.ts';

export const WIDTH = 7;
/** The shaft is made this many rows at a time. */
export const BAND = 5;
const STRATUM_DEPTH = 100;

export const CAPSULE = 'A';
export const TANK = 'T';
export const GAS = 'H';
export const SAND = 'N';
export const TIMBER = 'W';
export const DYNAMITE = 'X';
export const ICE = 'C';
const ROCK = 'K';

const STRATA: Stratum[] = [
  'topsoil',
  'sand',
  'mine',
  'quarry',
  'marsh',
  'amethyst',
  'glacier',
  'ruins',
  'abyss',
  'core',
];

/** The tile that a stratum brings, and the percentage of its cells that have it. */
const TILES: Partial<Record<Stratum, [tile: string, share: number]>> = {
  sand: [SAND, 20],
  quarry: [DYNAMITE, 6],
  marsh: [GAS, 7],
  glacier: [ICE, 25],
};

/** The percentage of cells that repeat the one above or to the left. */
const CLUMPING = 25;

export const strataAbove = (depth: number): number => Math.floor(depth / STRATUM_DEPTH);

/** Below the core, all but the topsoil come round again. */
export const stratumAt = (depth: number): Stratum =>
  STRATA[((strataAbove(depth) - 1) % (STRATA.length - 1)) + 1] ?? 'topsoil';

/** The percentage of the air that a tick takes. These fractions add up exactly. */
export const drainAt = (depth: number): number => Math.min(13 + strataAbove(depth), 22) / 256;

/** The rows from `top` down: colours, a ledge of rocks, and in every other band a capsule under it. */
export function makeBand(top: number, random: Random): string[] {
  const stratum = stratumAt(top);
  const [own = '', share = 0] = TILES[stratum] ?? [];
  const cells: string[] = [];
  for (let at = 0; at < BAND * WIDTH; at++) {
    const neighbour = cells[at - random.pick([1, WIDTH])] ?? GAS;
    const isClumped = random.below(100) < CLUMPING && neighbour !== GAS && neighbour !== DYNAMITE;
    const colour = COLOURS.charAt(random.below(stratum === 'amethyst' ? 5 : 4));
    cells.push(isClumped ? neighbour : random.below(100) < share ? own : colour);
  }
  function put(tile: string, x: number, y: number, length = 1): void {
    const row = y * WIDTH;
    cells.fill(tile, row + Math.max(x, 0), row + Math.min(x + length, WIDTH));
  }

  if (stratum === 'mine') {
    const left = random.below(WIDTH - 3);
    put(TIMBER, left, 0, 4);
    put(EMPTY, left, 1, 4);
  }
  // In the topsoil each ledge is over the middle, so that nobody gets through by holding a key.
  const [y, length] = [2 + random.below(2), 2 + random.below(2)];
  const left = top < STRATUM_DEPTH ? 3 - random.below(length) : random.below(WIDTH + 1 - length);
  if (top > 0) put(ROCK, left, y, length);
  else put(EMPTY, 0, 0, WIDTH);

  if (top % (2 * BAND) > 0) {
    const x = random.pick([0, 1, 2, 4, 5, 6]);
    put(ROCK, x, y);
    if (stratum === 'ruins') put(ROCK, x - 1, y + 1, 3);
    else if (top > STRATUM_DEPTH && x % 6 > 0) put(ROCK, x + random.pick([-1, 1]), y + 1);
    put(stratum === 'ruins' ? TANK : CAPSULE, x, y + 1);
  }
  return Array.from({ length: BAND }, (_, row) =>
    cells.slice(row * WIDTH, (row + 1) * WIDTH).join(''),
  );
}
