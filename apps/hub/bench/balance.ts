// Prints each game's table of modelled players, or those of the games that are named.
import { balanceOf2048 } from './2048-balance.ts';
import { dailyBalance } from './daily-balance.ts';
import { digBalance } from './dig-balance.ts';
import { gardenBalance } from './garden-balance.ts';
import { jamBalance } from './jam-balance.ts';
import { duelBalance, duelFairness, puzzleBalance } from './puzzle-duel-balance.ts';
import { solverReach } from './solver-reach.ts';

const TABLES: Record<string, (() => unknown)[]> = {
  2048: [balanceOf2048],
  dig: [digBalance],
  'bubble-jam': [jamBalance],
  emojinos: [gardenBalance, puzzleBalance, solverReach, duelBalance, duelFairness],
  daily: [dailyBalance],
};

const named = process.argv.slice(2).filter((word) => word !== '--');
for (const game of named.length > 0 ? named : Object.keys(TABLES)) {
  const tables = TABLES[game];
  if (!tables) throw new Error(`Name some of ${Object.keys(TABLES).join(', ')}, not ${game}.`);
  for (const print of tables) await print();
}
