import { rules, type Move, type State } from '@games/2048';
import { bot } from '@games/2048/bot';
import { Random } from '@games/core/kit';
import { cpus } from 'node:os';
import { median, report } from './report.ts';

const GAMES = 40;
const GAMES_PLAYED_ON = 20;
const GAMES_ON_OTHER_SIZES = 5;
/** On a large board the bot's game would last for days. */
const MOST_MOVES_ON_OTHER_SIZES = 3000;

type Player = (state: State) => Move | undefined;

interface Game {
  end: State;
  /** What each move cost, in milliseconds. */
  costs: number[];
}

const largestTile = ({ cells }: State): number => Math.max(...cells);

/** Unlike a clock, this leaves out the time that other programs take from a shared core. */
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function playGame(
  player: Player,
  start: State,
  isEnough: (state: State, moves: number) => boolean,
): Game {
  const costs: number[] = [];
  let state = start;
  while (rules.status(state) !== 'lost' && !isEnough(state, costs.length)) {
    const before = cpuTime();
    const move = player(state);
    costs.push(cpuTime() - before);
    const step = move && rules.play(state, move);
    if (!step) throw new Error(`${move ?? 'No move'} is not legal on\n${rules.draw(state)}`);
    state = step.state;
  }
  return { end: state, costs };
}

const openings = (size: number, count: number): State[] =>
  Array.from({ length: count }, (_, game) =>
    rules.start(rules.parseConfig({ size }), `strength-${game}`),
  );

function meanCost(games: readonly Game[]): number {
  const costs = games.flatMap((game) => game.costs);
  return costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
}

function usualSize(): Game[] {
  const games = openings(4, GAMES).map((start) =>
    playGame(bot, start, (state) => largestTile(state) >= 8192),
  );
  const reached = (tile: number): number =>
    games.filter(({ end }) => largestTile(end) >= tile).length;

  console.log(`4×4, ${GAMES} games, each stopped at 8192`);
  report('Reached 2048', reached(2048), 'games', { least: 39 });
  report('Reached 4096', reached(4096), 'games');
  report('Reached 8192', reached(8192), 'games', { least: 32 });
  report('A move, mean', meanCost(games), 'ms', { most: 10 });
  report('A move, slowest', Math.max(...games.map(({ costs }) => Math.max(...costs))), 'ms');
  return games;
}

function playOn(stopped: readonly Game[]): void {
  const isThere = (state: State): boolean => largestTile(state) >= 16_384;
  const games = stopped.map(({ end }) => playGame(bot, end, isThere));
  console.log(`4×4, the first ${games.length} of those games played on`);
  report('Reached 16384', games.filter(({ end }) => isThere(end)).length, 'games');
  report('A move past 8192, mean', meanCost(games), 'ms');
}

function otherSize(size: number): void {
  const random = Random.fromSeed('strength');
  const players: Record<string, Player> = {
    'The bot': bot,
    'Random play': (state) => random.pick(rules.moves(state)),
  };
  console.log(
    `${size}×${size}, ${GAMES_ON_OTHER_SIZES} games of at most ${MOST_MOVES_ON_OTHER_SIZES} moves`,
  );
  for (const [name, player] of Object.entries(players)) {
    const games = openings(size, GAMES_ON_OTHER_SIZES).map((start) =>
      playGame(player, start, (_, moves) => moves >= MOST_MOVES_ON_OTHER_SIZES),
    );
    const ends = games.map(({ end }) => end);
    report(`${name}: lost`, ends.filter((end) => rules.status(end) === 'lost').length, 'games');
    report(`${name}: median score`, median(ends.map(({ score }) => score)), 'points');
    report(`${name}: median largest tile`, median(ends.map(largestTile)), '');
    if (player === bot) report(`${name}: a move, mean`, meanCost(games), 'ms');
  }
}

console.log(`${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}`);
const games = usualSize();
for (const size of [3, 5, 6, 7, 8]) otherSize(size);
if (process.argv.includes('--play-on')) playOn(games.slice(0, GAMES_PLAYED_ON));
