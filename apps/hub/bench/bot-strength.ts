// The strength and speed of 2048's bots. `pnpm bench:bot [PART…]` runs some parts, or all.
import { rules, sizes, type Config, type Move, type State } from '@games/2048';
import { bot } from '@games/2048/bot';
import { loadExpert } from '@games/2048/expert';
import { Random } from '@games/core/kit';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { median, report } from './report.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    effort: { type: 'string', default: '1' },
    /** The `main.wasm` of https://github.com/ziap/2048-ai. */
    peer: { type: 'string' },
    'peer-games': { type: 'string', default: '2' },
  },
});

const SEARCH_GAMES = 40;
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

const openings = (config: Partial<Config>, count: number): State[] =>
  Array.from({ length: count }, (_, game) =>
    rules.start(rules.parseConfig(config), `strength-${game}`),
  );

function meanCost(games: readonly Game[]): number {
  const costs = games.flatMap((game) => game.costs);
  return costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
}

/** Wilson's 95% interval, in percent. */
function interval(count: number, of: number): string {
  const z = 1.96;
  const spread = z * Math.sqrt((count * (of - count)) / of + (z * z) / 4);
  const ends = [-spread, spread].map((offset) => (count + (z * z) / 2 + offset) / (of + z * z));
  return ends.map((end) => Math.abs(100 * end).toFixed(0)).join(' to ');
}

/** Plays 4×4 games until they are lost or have the last of the tiles. */
function usualSize(name: string, player: Player, count: number, tiles: readonly number[]): void {
  const last = Math.max(...tiles);
  const games = openings({}, count).map((start) =>
    playGame(player, start, (state) => largestTile(state) >= last),
  );
  console.log(`${name}: ${count} games on 4×4, each stopped at ${last}`);
  for (const tile of tiles) {
    const reached = games.filter(({ end }) => largestTile(end) >= tile).length;
    report(
      `Reached ${tile}: ${reached}, or ${interval(reached, count)}%`,
      (100 * reached) / count,
      '%',
    );
  }
  report('A move, mean', meanCost(games), 'ms');
  report('A move, slowest', Math.max(...games.map(({ costs }) => Math.max(...costs))), 'ms');
}

function againstRandom(name: string, starts: readonly State[]): void {
  const random = Random.fromSeed('strength');
  const players: Record<string, Player> = {
    'The bot': bot,
    'Random play': (state) => random.pick(rules.moves(state)),
  };
  console.log(`${name}: ${starts.length} games of at most ${MOST_MOVES_ON_OTHER_SIZES} moves`);
  for (const [who, player] of Object.entries(players)) {
    const games = starts.map((start) =>
      playGame(player, start, (_, moves) => moves >= MOST_MOVES_ON_OTHER_SIZES),
    );
    const ends = games.map(({ end }) => end);
    report(`${who}: lost`, ends.filter((end) => rules.status(end) === 'lost').length, 'games');
    report(`${who}: median moves`, median(games.map(({ costs }) => costs.length)), '');
    report(`${who}: median score`, median(ends.map(({ score }) => score)), 'points');
    if (player === bot) report(`${who}: a move, mean`, meanCost(games), 'ms');
  }
}

/** With one new tile a move, even random play lasts for hours on an empty large board. */
function crowded(state: State): State {
  const random = new Random(state.random);
  const cells = state.cells.map((_, cell) => (cell < state.size ? 0 : 2 ** (4 + random.below(16))));
  return { ...state, cells, continued: true };
}

/** The peer takes a board with its first cell in the highest bits, and gives 0 for an illegal move. */
async function loadPeer(file: string): Promise<Player> {
  const { instance } = await WebAssembly.instantiate(readFileSync(file));
  const peer = instance.exports as { init(): void; evaluate(board: bigint, way: number): number };
  const ways: Move[] = ['up', 'right', 'down', 'left'];
  peer.init();
  return (state) => {
    const moves = rules.moves(state);
    if (moves.length < 2) return moves[0];
    const board = state.cells.reduce((all, tile) => (all << 4n) | BigInt(Math.log2(tile || 1)), 0n);
    const values = moves.map((move) => peer.evaluate(board, ways.indexOf(move)));
    return moves[values.indexOf(Math.max(...values))];
  };
}

const PARTS: Record<string, () => Promise<void> | void> = {
  async expert() {
    const tiles = [8192, 16_384, 32_768];
    const expert = await loadExpert({ effort: Number(options.effort) });
    usualSize(`The expert, at effort ${options.effort}`, expert.bot, Number(options.games), tiles);
    if (!options.peer) return;
    usualSize('The peer', await loadPeer(options.peer), Number(options['peer-games']), tiles);
  },
  search() {
    usualSize('The search bot', bot, SEARCH_GAMES, [2048, 4096, 8192]);
  },
  sizes() {
    for (const config of sizes.filter(({ size }) => size !== 4)) {
      againstRandom(`${config.size}×${config.size}`, openings(config, GAMES_ON_OTHER_SIZES));
    }
    for (const size of [7, 8]) {
      const starts = openings({ size }, GAMES_ON_OTHER_SIZES).map(crowded);
      againstRandom(`${size}×${size}, crowded, with one new tile a move`, starts);
    }
  },
};

console.log(`${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
