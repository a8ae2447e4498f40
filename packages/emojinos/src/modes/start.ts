import { readRules } from '../language/read-rules.ts';
import { readBoard } from '../notation.ts';
import { levelAt } from '../puzzles/levels.ts';
import type { Config, State } from '../types.ts';
import { startGarden } from './garden.ts';

const BARE = { fence: null, tiles: [], turn: 0, bag: [], draws: 0, goal: [], target: null };

function startMode(config: Config, seed: string): State {
  switch (config.mode) {
    case 'garden':
      return startGarden(seed);
    case 'duel': {
      const garden = startGarden(seed, 2);
      return { ...garden, mode: 'duel', draws: garden.bag.length, target: config.target };
    }
    case 'puzzle': {
      const { rules, fence, tiles, hand, goal } = levelAt(config.level);
      return { ...BARE, mode: 'puzzle', rules, fence, tiles, goal, players: [{ hand, score: 0 }] };
    }
    case 'sandbox': {
      const players = [{ hand: [], score: 0 }];
      return { ...BARE, mode: 'sandbox', rules: readRules(config.rules), players };
    }
  }
}

export function start(config: Config, seed: string): State {
  const state = startMode(config, seed);
  return config.board === undefined ? state : { ...state, tiles: readBoard(config.board) };
}
