import { Random } from '@games/core/kit';
import { levels, rules, type State } from '@games/emojinos';
import { bot, duelMove } from '@games/emojinos/bot';
import type { Player } from './garden-players.ts';
import { DUEL_PLAYERS, PUZZLE_PLAYERS } from './puzzle-duel-players.ts';
import { median, report } from './report.ts';

const FIRST_LEVELS = 5;
const TRIES = 20;
const DUELS = 50;
const DUELS_OF_EQUALS = 2000;
const STRENGTHS = ['easy', 'normal', 'hard'] as const;

/** How many of `games` the first player wins. */
function winsOf(players: Player[], games: number, config: object, version?: number): number {
  return Array.from({ length: games }).filter((_, game) => {
    const random = Random.fromSeed(`player ${game}`);
    let state = rules.start(rules.parseConfig(config), `table-${game}`, version);
    while (rules.status(state) === 'playing') {
      const move = players[state.turn]?.(state, random);
      const step = move && rules.play(state, move);
      if (!step) throw new Error(`No legal move was made on\n${rules.draw(state)}`);
      state = step.state;
    }
    return rules.status(state) === 'won';
  }).length;
}

/** Unlike a clock, this leaves out the time that other programs take from a shared core. */
function timed<T>(times: number[], work: () => T): T {
  const before = process.cpuUsage();
  const result = work();
  times.push(process.cpuUsage(before).user / 1000);
  return result;
}

export function puzzleBalance(): void {
  const later = levels.map((_, index) => index + 1).slice(FIRST_LEVELS);
  function cellOf(player: Player, version: number): string {
    const wins = later.map((level) => winsOf([player], TRIES, { level }, version));
    const share = (100 * wins.reduce((sum, won) => sum + won)) / (TRIES * later.length);
    return `${share.toFixed(0)}%, ${wins.filter((won) => won >= TRIES / 2).length}`;
  }
  console.log('Puzzles past the fifth: tries solved, and levels solved in half of the tries');
  console.table(
    Object.entries(PUZZLE_PLAYERS).map(([name, player]) => ({
      name,
      'version 1': cellOf(player, 1),
      'version 2': cellOf(player, 2),
    })),
  );
  const times: number[] = [];
  for (const level of later) timed(times, () => bot(rules.start(rules.parseConfig({ level }), '')));
  report('Puzzles: the slowest hint', Math.max(...times), 'ms', { most: 500 });
}

export function duelBalance(): void {
  const players = Object.entries(DUEL_PLAYERS);
  for (const strength of STRENGTHS) {
    const times: number[] = [];
    const opponent = (state: State) => timed(times, () => duelMove(state, strength));
    for (const [name, player] of players) {
      const wins = winsOf([player, opponent], DUELS, { strength });
      report(`Duel: ${name} beats the ${strength} bot`, (100 * wins) / DUELS, '%');
    }
    report(`Duel: the ${strength} bot’s move, median`, median(times), 'ms', { most: 50 });
  }
}

export function duelFairness(): void {
  for (const name of ['novice', 'casual'] as const) {
    const player = DUEL_PLAYERS[name];
    const wins = winsOf([player, player], DUELS_OF_EQUALS, { mode: 'duel' });
    report(`Duel: the first of two ${name} players wins`, (100 * wins) / DUELS_OF_EQUALS, '%');
  }
}
