import { Random } from '@games/core/kit';
import { RECIPES, type Ground } from './recipes.ts';
import { clusterAt, COLOURS, HAZARD, ROCKS } from './shaft.ts';
import type { Cell, Difficulty, State } from './types.ts';

const WIDTH = 4;
/** The shaft is made in bands of this many rows. */
const BAND = 5;
/** No cluster is larger or taller, so none decides the race. */
const LARGEST = { cells: 8, rows: 5 };
/** In each hundred: how often a tile takes the colour above it, in a vein and out of one. */
const STICKING = { vein: 95, above: 3, beside: 22 };
/** Every so many bands, one has a power-up. */
const POWER_EVERY = 3;
const CLEAR_ROWS = 2;

/** One band's plan. Its vein is a column where clusters run deep: the route that pays. */
interface Band {
  ground: Ground;
  vein: number;
  power?: Cell & { tile: string };
  /** The rows that take no rock or hazard are those before and after these. */
  rough: [first: number, last: number];
}

export function generate(difficulty: Difficulty, seed: string): Pick<State, 'shaft' | 'player'> {
  const random = Random.fromSeed(seed);
  const { rows, groundAt, powers } = RECIPES[difficulty];
  const player = { x: random.below(WIDTH), y: 0 };
  let shaft: string[] = [];
  let vein = player.x;

  for (let index = 0; index * BAND < rows; index++) {
    // The vein always moves on, so that no one column is the answer.
    vein = (vein + 1 + random.below(WIDTH - 1)) % WIDTH;
    const tile =
      index % POWER_EVERY === 1 && powers[Math.floor(index / POWER_EVERY) % powers.length];
    const aside = (vein + 1 + random.below(WIDTH - 1)) % WIDTH;
    const band: Band = {
      ground: groundAt(index * BAND),
      vein,
      power: tile ? { tile, x: aside, y: index * BAND + random.below(BAND) } : undefined,
      rough: [CLEAR_ROWS, rows - 2],
    };

    let longer = withBand(shaft, band, random);
    while (!isVaried(longer.slice(-BAND), band.ground)) longer = withBand(shaft, band, random);
    shaft = longer;
  }
  return { shaft, player };
}

function withBand(above: string[], band: Band, random: Random): string[] {
  const shaft = [...above];
  for (let y = above.length; y < above.length + BAND; y++) {
    let row = '';
    for (let x = 0; x < WIDTH; x++) {
      row += specialAt({ x, y }, row, band, random) ?? colourAt(shaft, { x, y }, band, random);
      shaft[y] = row;
    }
  }
  return shaft;
}

function specialAt({ x, y }: Cell, row: string, band: Band, random: Random): string | undefined {
  const { ground, power, rough } = band;
  if (power?.x === x && power.y === y) return power.tile;
  const obstacles = Array.from(row).filter((tile) => tile === HAZARD || tile === ROCKS[0]);
  if (y < rough[0] || y > rough[1] || obstacles.length >= WIDTH / 2) return undefined;
  const roll = random.below(100);
  if (roll < ground.rocks) return ROCKS[0];
  return roll < ground.rocks + ground.hazards ? HAZARD : undefined;
}

function colourAt(shaft: string[], { x, y }: Cell, band: Band, random: Random): string {
  const colours = Array.from(COLOURS.slice(0, band.ground.colours));
  const row = shaft[y] ?? '';
  const [above = '', beside = ''] = [shaft[y - 1]?.[x], row[x - 1]];
  const isModest = (colour: string): boolean => {
    const cluster = clusterAt([...shaft.slice(0, y), row + colour], { x, y });
    const top = Math.min(...cluster.map((cell) => cell.y));
    return cluster.length <= LARGEST.cells && y - top < LARGEST.rows;
  };
  const takes = (colour: string, chance: number): boolean =>
    random.below(100) < chance && colours.includes(colour) && isModest(colour);

  const isVein = x === band.vein && y % BAND !== 0;
  if (takes(above, isVein ? STICKING.vein : STICKING.above)) return above;
  if (takes(beside, STICKING.beside)) return beside;
  // With three colours or more, one always joins neither neighbour.
  return random.pick(colours.filter((colour) => colour !== above && colour !== beside));
}

/** A band has every colour, and none fills more than half of it. */
function isVaried(band: string[], { colours }: Ground): boolean {
  const tiles = Array.from(band.join(''));
  return Array.from(COLOURS.slice(0, colours)).every((colour) => {
    const count = tiles.filter((tile) => tile === colour).length;
    return count > 0 && count <= tiles.length / 2;
  });
}
