// Every shaft has one fast route, with as many digs and steps as any other's. So par barely varies.
import { Random } from '@games/core/kit';
import { SETTINGS, WIDTH, type Ground } from './difficulties.ts';
import { layOut, SECTION_ROWS, type Fork, type Layout } from './layout.ts';
import { COLOURS, EMPTY, HAZARD, ROCKS } from './shaft.ts';
import type { Cell, Difficulty, Position } from './types.ts';

/** The sections of every 50 rows. The last is a trap, because a shortcut there could save a dig. */
const ORDERS: Fork[][] = [
  ['trap', 'shortcut', 'trap', 'shortcut', 'trap'],
  ['trap', 'shortcut', 'shortcut', 'trap', 'trap'],
  ['trap', 'trap', 'shortcut', 'shortcut', 'trap'],
  ['shortcut', 'trap', 'trap', 'shortcut', 'trap'],
  ['shortcut', 'trap', 'shortcut', 'trap', 'trap'],
];
/** The route's steps in a section. The total so far is never more than one from its due. */
const STEPS = 4;
/** Which of every five sections have a power-up. A later one could outlast the race. */
const POWER_SECTIONS = [0, 2];
/** The percent chance that a small tile joins the one beside it. An upright pair is a last resort. */
const PAIR_CHANCE = 35;

export function generate(difficulty: Difficulty, seed: string): Position {
  const random = Random.fromSeed(seed);
  const { rows, groundAt, powers } = SETTINGS[difficulty];
  // The pillars are at the walls, so from the middle no one falls into them without steering.
  const player = { x: 1 + random.below(WIDTH - 2), y: 0 };
  const shaft: string[] = [];
  const isOnRight = { trap: random.below(2) === 0, shortcut: random.below(2) === 0 };
  let [column, extraSteps, powersPlaced] = [player.x, 0, 0];

  while (shaft.length < rows) {
    for (const [index, fork] of random.pick(ORDERS).entries()) {
      // Each kind of pillar changes walls, so that neither wall is a route.
      const isMirrored = (isOnRight[fork] = !isOnRight[fork]);
      const mirror = (x: number): number => (isMirrored ? WIDTH - 1 - x : x);
      const power = POWER_SECTIONS.includes(index)
        ? powers[powersPlaced++ % powers.length]
        : undefined;

      for (;;) {
        const layout = layOut(fork, mirror(column), random);
        const extra = extraSteps + stepsOf(mirror(column), layout.route) - STEPS;
        if (Math.abs(extra) > 1) continue;
        const section = fill(layout, groundAt(shaft.length), shaft.at(-1)?.[0], power, random);
        if (!section) continue;
        shaft.push(...section.map((row) => (isMirrored ? row.toReversed() : row).join('')));
        [column, extraSteps] = [mirror(layout.route.at(-1) ?? 0), extra];
        break;
      }
    }
  }
  return { shaft, player };
}

const stepsOf = (from: number, route: number[]): number =>
  route.reduce((sum, x, index) => sum + Math.abs(x - (route[index - 1] ?? from)), 0);

const indexOf = ({ x, y }: Cell): number => y * WIDTH + x;

const neighboursOf = (index: number): number[] => [
  index - WIDTH,
  index + WIDTH,
  ...(index % WIDTH > 0 ? [index - 1] : []),
  ...(index % WIDTH < WIDTH - 1 ? [index + 1] : []),
];

/**
 * Colours a layout's clusters, and fills the rest with lone tiles, pairs, rocks and hazards. Returns
 * `undefined` if a cell is left with no colour that keeps the clusters apart.
 *
 * @param ceiling The colour of the row above, which is all one cluster.
 */
function fill(
  layout: Layout,
  { colours, rocks, hazards }: Ground,
  ceiling: string | undefined,
  power: string | undefined,
  random: Random,
): string[][] | undefined {
  const tiles = Array<string>(SECTION_ROWS * WIDTH).fill(EMPTY);
  const palette = Array.from(COLOURS.slice(0, colours));
  const tileAt = (index: number): string | undefined => (index < 0 ? ceiling : tiles[index]);
  const coloursApart = (cells: number[]): string[] => {
    const taken = cells.flatMap(neighboursOf).map(tileAt);
    return palette.filter((colour) => !taken.includes(colour));
  };

  const powerAt = indexOf(layout.power.cell);
  for (const cluster of [...layout.clusters, ...layout.lone.map((cell) => [cell])]) {
    const cells = cluster.map(indexOf);
    const hasPower = power !== undefined && cells.includes(powerAt);
    if (hasPower) cells.push(...layout.power.beside.map(indexOf));
    const choices = coloursApart(cells);
    if (choices.length === 0) return undefined;
    const colour = random.pick(choices);
    for (const index of cells) tiles[index] = colour;
    if (hasPower) tiles[powerAt] = power;
  }

  const paths = layout.paths.map(indexOf);
  /** The small tiles that may still gain a partner. */
  const single = new Set<number>();
  for (const [index, tile] of tiles.entries()) {
    if (tile !== EMPTY) continue;
    // Only about half of the cells can take one.
    const roll = random.below(50);
    if (roll < rocks + hazards && !paths.includes(index)) {
      tiles[index] = roll < rocks ? ROCKS.charAt(0) : HAZARD;
      continue;
    }
    const around = neighboursOf(index);
    const partners = around.filter(
      (one) =>
        single.has(one) && around.every((other) => other === one || tileAt(other) !== tiles[one]),
    );
    const choices = coloursApart([index]);
    const isPaired = partners.includes(index - 1) && random.below(100) < PAIR_CHANCE;
    const partner = isPaired || choices.length === 0 ? partners.at(-1) : undefined;
    if (partner !== undefined) {
      single.delete(partner);
      tiles[index] = tiles[partner] ?? EMPTY;
    } else if (choices.length > 0) {
      single.add(index);
      tiles[index] = random.pick(choices);
    } else {
      return undefined;
    }
  }
  return Array.from({ length: SECTION_ROWS }, (_, y) => tiles.slice(y * WIDTH, (y + 1) * WIDTH));
}
