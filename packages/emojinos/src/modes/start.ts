import { Random } from '@games/core/kit';
import { readRules } from '../language/read-rules.ts';
import { readBoard } from '../notation.ts';
import { openCells } from '../turn.ts';
import type { Config, Fence, Placed, State } from '../types.ts';
import { rulesNamed } from './built-in-rules.ts';
import { gardenGoals, shuffle } from './garden.ts';
import { levelAt, setUp } from './puzzles.ts';

/** The latest version of the rules. */
export const VERSION = 2;

export const GARDEN_FENCE: Fence = { width: 5, height: 5 };
const HAND_SIZE = 5;
/** The draws that a garden starts with in version 1. */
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
 * The bag is this many batches, each shuffled separately, so no tile is absent for long. Its 138
 * tiles are also the most that a game can place.
 */
const BATCHES = 6;
export const BATCH = {
  '🌱': 6,
  '🌧️': 4,
  '☀️': 3,
  '🐝': 3,
  '🐇': 2,
  '🐻': 1,
  '🦊': 2,
  '🌪️': 1,
  '🧺': 1,
};

const FIRST_TILES = ['🌱', '🌱', '🌱', '🐝', '🐇'];

type Setup = Omit<State, 'version'>;

const DEFAULTS = { fence: null, tiles: [], turn: 0, bag: [], draws: 0, goal: [], target: null };

/** Places the first tiles on the dark squares of a chessboard pattern, so that no two touch. */
function placeFirstTiles(random: Random): Placed[] {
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
function startGarden(seed: string, players = 1): Setup {
  const random = Random.fromSeed(seed);
  const batch = Object.entries(BATCH).flatMap(([tile, count]) => Array<string>(count).fill(tile));
  const bag = Array.from({ length: BATCHES }, () => shuffle(batch, random)).flat();
  return {
    mode: 'garden',
    rules: RULES,
    fence: GARDEN_FENCE,
    tiles: placeFirstTiles(random),
    players: Array.from({ length: players }, () => ({ hand: bag.splice(0, HAND_SIZE), score: 0 })),
    turn: 0,
    bag,
    draws: FIRST_DRAWS,
    goal: [],
    target: null,
  };
}

function startMode(config: Config, seed: string, version: number): Setup {
  switch (config.mode) {
    case 'garden':
      return { ...startGarden(seed), ...(version > 1 && gardenGoals(seed)) };
    case 'duel': {
      const garden = startGarden(seed, 2);
      const { target, opponent, strength = 'normal' } = config;
      const bot = opponent === 'bot' && { strength };
      return { ...garden, mode: 'duel', draws: garden.bag.length, target, ...bot };
    }
    case 'puzzle': {
      const { level, board, puzzle } = config;
      const { hand, ...setup } = puzzle ? setUp(puzzle, board) : levelAt(level, version, board);
      return { ...DEFAULTS, mode: 'puzzle', ...setup, players: [{ hand, score: 0 }] };
    }
    case 'sandbox': {
      const players = [{ hand: [], score: 0 }];
      return { ...DEFAULTS, mode: 'sandbox', rules: readRules(config.rules), players };
    }
  }
}

export function start(config: Config, seed: string, version = VERSION): State {
  const state = { ...startMode(config, seed, version), version };
  return config.board === undefined ? state : { ...state, tiles: readBoard(config.board) };
}
