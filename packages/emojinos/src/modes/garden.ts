import { Random } from '@games/core/kit';
import { openCells } from '../placing.ts';
import type { Fence, Placed, State } from '../types.ts';
import { rulesNamed } from './book.ts';

export const GARDEN_FENCE: Fence = { width: 5, height: 5 };
const HAND_SIZE = 5;
/** The draws that a garden starts with. The rest of the bag has to be earned. */
const FIRST_DRAWS = 35;

const RULES = rulesNamed([
  'ripen',
  'rain',
  'sun',
  'rainbow',
  'honey',
  'hop',
  'feast',
  'steal',
  'chase',
  'sting',
  'gather',
  'trade',
  'scatter',
  'gust',
]);

/**
 * The bag is this many pouches, each shuffled alone, so no tile stays away for long. Its 138 tiles
 * are also the most that a game can place.
 */
const POUCHES = 6;
const POUCH = { '🌱': 6, '🌧️': 4, '☀️': 3, '🐝': 3, '🐇': 2, '🐻': 1, '🦊': 2, '🌪️': 1, '🧺': 1 };

const FIRST_TILES = ['🌱', '🌱', '🌱', '🐝', '🐇'];

function shuffle<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}

/** Scatters the first tiles like the dark squares of a chessboard, so that no two touch. */
function plant(random: Random): Placed[] {
  const cells = openCells({ fence: GARDEN_FENCE, tiles: [] }).filter(
    ({ x, y }) => (x + y) % 2 === 0,
  );
  const tiles = shuffle(
    cells.map((_, index) => FIRST_TILES[index]),
    random,
  );
  return cells.flatMap((cell, index) => (tiles[index] ? { tile: tiles[index], ...cell } : []));
}

/** A fresh garden, with a hand dealt to each of `players`. */
export function startGarden(seed: string, players = 1): State {
  const random = Random.fromSeed(seed);
  const pouch = Object.entries(POUCH).flatMap(([tile, count]) => Array<string>(count).fill(tile));
  const bag = Array.from({ length: POUCHES }, () => shuffle(pouch, random)).flat();
  return {
    mode: 'garden',
    rules: RULES,
    fence: GARDEN_FENCE,
    tiles: plant(random),
    players: Array.from({ length: players }, () => ({ hand: bag.splice(0, HAND_SIZE), score: 0 })),
    turn: 0,
    bag,
    draws: FIRST_DRAWS,
    goal: [],
    target: null,
  };
}

/** The draws that a chain of this many steps earns. */
export const drawsFor = (steps: number): number => Math.max(0, steps - 1);
