// The shafts of version 1. Released records depend on every draw from the generator.
import { Random } from '@games/core/kit';
import { SETTINGS, WIDTH, type Ground } from './difficulties.ts';
import { clusterAt, COLOURS, HAZARD, ROCKS } from './shaft.ts';
import type { Cell, Difficulty, Position } from './types.ts';

/** The shaft is made in bands of this many rows. */
const BAND = 5;
/** No cluster is larger or taller, so none decides the race. */
const LARGEST = { cells: 8, rows: 5 };
/**
 * The percent chance that a tile copies a neighbour's colour: the one above inside a vein, the one
 * above elsewhere, and the one to its left.
 */
const COPY_CHANCE = { vein: 95, above: 3, beside: 22 };
/** Every so many bands, one has a power-up. */
const POWER_EVERY = 3;
const CLEAR_ROWS = 2;

/** The plan for one band. Its vein is the column with tall clusters, which is the fast route. */
interface Band {
  ground: Ground;
  vein: number;
  power?: Cell & { tile: string };
  /** The rows that may have rocks and hazards. */
  rocky: [first: number, last: number];
}

export function generateV1(difficulty: Difficulty, seed: string): Position {
  const random = Random.fromSeed(seed);
  const { rows, groundAt, powers } = SETTINGS[difficulty];
  const player = { x: random.below(WIDTH), y: 0 };
  let shaft: string[] = [];
  let vein = player.x;

  for (let index = 0; index * BAND < rows; index++) {
    // The vein changes column in every band, so that digging straight down is never best.
    vein = (vein + 1 + random.below(WIDTH - 1)) % WIDTH;
    const tile =
      index % POWER_EVERY === 1 && powers[Math.floor(index / POWER_EVERY) % powers.length];
    const aside = (vein + 1 + random.below(WIDTH - 1)) % WIDTH;
    const band: Band = {
      ground: groundAt(index * BAND),
      vein,
      power: tile ? { tile, x: aside, y: index * BAND + random.below(BAND) } : undefined,
      rocky: [CLEAR_ROWS, rows - 2],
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
  const { ground, power, rocky } = band;
  if (power?.x === x && power.y === y) return power.tile;
  const obstacles = Array.from(row).filter((tile) => tile === HAZARD || tile === ROCKS[0]);
  if (y < rocky[0] || y > rocky[1] || obstacles.length >= WIDTH / 2) return undefined;
  const roll = random.below(100);
  if (roll < ground.rocks) return ROCKS[0];
  return roll < ground.rocks + ground.hazards ? HAZARD : undefined;
}

function colourAt(shaft: string[], { x, y }: Cell, band: Band, random: Random): string {
  const colours = Array.from(COLOURS.slice(0, band.ground.colours));
  const row = shaft[y] ?? '';
  const [above = '', beside = ''] = [shaft[y - 1]?.[x], row[x - 1]];
  const isSmallEnough = (colour: string): boolean => {
    const cluster = clusterAt([...shaft.slice(0, y), row + colour], { x, y });
    const top = Math.min(...cluster.map((cell) => cell.y));
    return cluster.length <= LARGEST.cells && y - top < LARGEST.rows;
  };
  const takes = (colour: string, chance: number): boolean =>
    random.below(100) < chance && colours.includes(colour) && isSmallEnough(colour);

  const isVein = x === band.vein && y % BAND !== 0;
  if (takes(above, isVein ? COPY_CHANCE.vein : COPY_CHANCE.above)) return above;
  if (takes(beside, COPY_CHANCE.beside)) return beside;
  // With three colours or more, one always differs from both neighbours.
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
