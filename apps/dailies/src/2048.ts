import { rules, type Config, type State } from '@games/2048';
import { drawGrid, type Random } from '@games/core/kit';
import { playGame, PLAYERS, type Player } from './2048-players.ts';
import type { Terms } from './daily.ts';
import { seedOf, twistOn, type Twist } from './twists.ts';

/** `tiles` are dealt to random cells. No game can reach its goal within its limit. */
// prettier-ignore
const TWISTS: Record<Twist<'2048'>, Config & { tiles: number[] }> = {
  small:     { size: 3, goal: 512,  limit: 70, tiles: [2, 2] },
  scattered: { size: 4, goal: 1024, limit: 20, tiles: [128, 128, 64, 64, 64, 32, 32, 32, 16, 16] },
  double:    { size: 4, goal: 2048, limit: 80, tiles: [2, 2], spawns: 2 },
  blocked:   { size: 4, goal: 4096, limit: 80, tiles: [512, 1024, 2048, 2, 2] },
  full:      { size: 4, goal: 512,  limit: 25, tiles: [64, 64, 32, 32, 32, 16, 16, 16, 8, 8, 8, 4, 4, 2, 2, 2] },
  flood:     { size: 5, goal: 8192, limit: 60, tiles: [2, 2], spawns: 4 },
};

function deal({ tiles, ...config }: (typeof TWISTS)['small'], random: Random): Config {
  const { size } = config;
  const cells = Array<string>(size * size - tiles.length).fill('.');
  for (const tile of tiles) cells.splice(random.below(cells.length + 1), 0, String(tile));
  const rows = Array.from({ length: size }, (_, y) => cells.slice(y * size, (y + 1) * size));
  return rules.parseConfig({ ...config, board: drawGrid(rows) });
}

/** The score that a player reaches in about three of five tries, rounded down to ten. */
function* usualScore(
  player: Player,
  tries: number,
  start: State,
  random: Random,
): Generator<undefined, number> {
  const scores: number[] = [];
  while (scores.length < tries) {
    scores.push(playGame(player, start, random).score);
    yield;
  }
  const score = scores.sort((a, b) => a - b)[Math.floor(tries * 0.4)] ?? 0;
  return score - (score % 10);
}

/** Two modelled players try the day's own start and seed. Par is halfway between them. */
export function* design(day: string, random: Random): Generator<undefined, Terms> {
  for (;;) {
    const config = deal(TWISTS[twistOn('2048', day)], random);
    const start = rules.start(config, seedOf(day));
    const bronze = yield* usualScore(PLAYERS.casual, 20, start, random);
    // Going round the four directions must win nothing, and skill must show.
    if (playGame(PLAYERS.cycling, start, random).score >= bronze) continue;
    const gold = yield* usualScore(PLAYERS.keen, 10, start, random);
    if (gold < 1.15 * bronze) continue;
    const silver = Math.round((bronze + gold) / 20) * 10;
    return { rules, config, par: silver, medals: { gold, silver, bronze } };
  }
}
