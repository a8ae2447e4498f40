import { Random } from '@games/core/kit';
import { rules } from '@games/emojinos';
import { bot } from '@games/emojinos/bot';
import {
  keen,
  markReader,
  mindless,
  planner,
  sparkFollowers,
  type Player,
} from './garden-players.ts';
import { median, report } from './report.ts';

const LONG_CHAIN = 3;

interface Game {
  score: number;
  isWon: boolean;
  /** How many medals its score reaches. */
  medals: number;
  placements: number;
  longChains: number;
  orders: number;
  pointsByRule: number[];
}

function playGarden(player: Player, seed: string, version: number): Game {
  const random = Random.fromSeed(`player ${seed}`);
  let state = rules.start(rules.parseConfig({}), seed, version);
  const game = { placements: 0, longChains: 0, orders: 0, pointsByRule: state.rules.map(() => 0) };
  for (let move = player(state, random); move; move = player(state, random)) {
    const step = rules.play(state, move);
    if (!step) throw new Error(`${JSON.stringify(move)} is not legal.`);
    const chain = step.effects.filter((effect) => effect.type === 'rewrite');
    for (const { index, points } of chain) {
      game.pointsByRule[index] = (game.pointsByRule[index] ?? 0) + points;
    }
    game.placements++;
    game.longChains += Number(chain.length >= LONG_CHAIN);
    game.orders += Number(step.effects.some(({ type }) => type === 'fill'));
    state = step.state;
  }
  const score = rules.score(state);
  const medals = state.medals?.filter((medal) => score >= medal.score).length ?? 0;
  return { ...game, score, medals, isWon: rules.status(state) === 'won' };
}

const sum = (games: Game[], of: (game: Game) => number): number =>
  games.reduce((total, game) => total + of(game), 0);

const percent = (games: Game[], is: (game: Game) => boolean): number =>
  (100 * games.filter(is).length) / games.length;

function rowOf(games: Game[]): Record<string, number> {
  const mean = (of: (game: Game) => number): number =>
    Number((sum(games, of) / games.length).toFixed(1));
  const share = (is: (game: Game) => boolean): number => Number(percent(games, is).toFixed(1));
  return {
    games: games.length,
    median: median(games.map(({ score }) => score)),
    'won %': share(({ isWon }) => isWon),
    'silver or gold %': share(({ medals }) => medals > 1),
    'gold %': share(({ medals }) => medals > 2),
    'a long chain %': share(({ longChains }) => longChains > 0),
    orders: mean(({ orders }) => orders),
    moves: mean(({ placements }) => placements),
  };
}

export function gardenBalance(): void {
  const table: Record<string, Record<string, number>> = {};
  function play(name: string, player: Player, count: number, version = rules.version): Game[] {
    const games = Array.from({ length: count }, (_, index) =>
      playGarden(player, `balance-${index}`, version),
    );
    table[name] = rowOf(games);
    return games;
  }

  play('mindless', mindless, 200);
  const followers = Object.entries(sparkFollowers).map(([name, player]) => play(name, player, 200));
  play('reads the marks', markReader, 30);
  const planned = play('plans one move', planner, 30);
  play('keen', keen, 20);
  const startedAt = performance.now();
  const bots = play('bot', bot, 30);
  const time = (performance.now() - startedAt) / sum(bots, ({ placements }) => placements);
  play('version 1: mindless', mindless, 200, 1);
  play('version 1: most points', sparkFollowers['most points'], 100, 1);
  console.table(table);

  const silvers = followers.map((games) => percent(games, ({ medals }) => medals > 1));
  report('Garden: sparks win more than bronze', Math.max(...silvers), '%', { most: 2 });
  const long = percent(planned, ({ longChains }) => longChains > 0);
  report('Garden: planning one move sees a long chain', long, '%', { least: 50 });
  const medianOf = (games: Game[]): number => median(games.map(({ score }) => score));
  const ratio = medianOf(bots) / Math.max(...followers.map(medianOf));
  report('Garden: the bot over the best spark follower', ratio, '×', { least: 1.3 });
  const byRule = (bots[0]?.pointsByRule ?? []).map((_, rule) =>
    sum(bots, ({ pointsByRule }) => pointsByRule[rule] ?? 0),
  );
  const largest = (100 * Math.max(...byRule)) / sum(bots, ({ score }) => score);
  report('Garden: the largest share of one rule', largest, '%', { most: 40 });
  const longest = Math.max(...[...planned, ...bots].map(({ placements }) => placements));
  report('Garden: the longest game', longest, 'placements', { most: 150 });
  report('Garden: the bot’s time for a move', time, 'ms');
}
