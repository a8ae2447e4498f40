import type { GameRecord, Rules } from '@games/core';
import { Random } from '@games/core/kit';
import { bestOf, hasTwists, seedOf, twistName, type Game } from './twists.ts';

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;
export type Medal = (typeof MEDALS)[number];

/** What a game makes of a day. */
export interface Terms {
  rules: Rules;
  /** As `rules.parseConfig` returns it. */
  config: object;
  /** The first version of the rules that plays it as the latest does. Default: the latest. */
  since?: number;
  par: number;
  /** The worst result that wins each medal. */
  medals: Record<Medal, number>;
  /** What a finished game is ranked by, if not its score. `undefined` if it has failed. */
  resultOf?: (state: unknown, record: GameRecord) => number | undefined;
}

/** One game's challenge of one day. */
export interface Daily extends Required<Terms> {
  day: string;
  twist: string;
  seed: string;
}

/** Its result depends on its arguments alone, in every engine. One that takes long yields often. */
type Design = (day: string, random: Random) => Terms | Generator<undefined, Terms>;

const DESIGNS: Record<Game, () => Promise<{ design: Design }>> = {
  '2048': () => import('./2048.ts'),
  dig: () => import('./dig.ts'),
  'bubble-jam': () => import('./bubble-jam.ts'),
  emojinos: () => import('./emojinos.ts'),
};

/** How many of the latest dailies are kept: those of every day that is open somewhere. */
const KEPT = 16;
const known = new Map<string, Promise<Daily>>();

/** A day's challenge. A game that was added to the hub has none. */
export async function loadDaily(game: string, day: string): Promise<Daily | undefined> {
  if (!hasTwists(game)) return undefined;
  const { design } = await DESIGNS[game]();
  const name = `${game} ${day}`;
  const daily = known.get(name) ?? createDaily(game, day, design);
  known.set(name, daily);
  for (const old of [...known.keys()].slice(0, -KEPT)) known.delete(old);
  return daily;
}

/** In milliseconds: how long a design runs before the page or the server gets a turn. */
const SLICE = 15;

async function createDaily(game: Game, day: string, design: Design): Promise<Daily> {
  const work = design(day, Random.fromSeed(`${game} ${day}`));
  const terms = 'next' in work ? await finish(work) : work;
  const resultOf = (state: unknown): number => terms.rules.score(state);
  return {
    resultOf,
    since: terms.rules.version,
    ...terms,
    day,
    twist: twistName(game, day) ?? '',
    seed: seedOf(day),
  };
}

async function finish(work: Generator<undefined, Terms>): Promise<Terms> {
  for (let end = Date.now() + SLICE; ;) {
    const { done, value } = work.next();
    if (done) return value;
    if (Date.now() < end) continue;
    await new Promise((resolve) => setTimeout(resolve));
    end = Date.now() + SLICE;
  }
}

export const isDaily = (
  daily: Daily,
  { seed, config, version }: Pick<GameRecord, 'seed' | 'config' | 'version'>,
): boolean =>
  seed === daily.seed &&
  version >= daily.since &&
  JSON.stringify(config) === JSON.stringify(daily.config);

export const medalFor = ({ rules, medals }: Daily, result: number): Medal | undefined =>
  MEDALS.find((medal) =>
    bestOf(rules.id) === 'highest' ? result >= medals[medal] : result <= medals[medal],
  );

/** How a finished game did. An assisted one wins no medal. */
export function outcomeOf(
  daily: Daily,
  state: unknown,
  record: GameRecord,
): { result?: number; medal?: Medal } {
  const result = daily.resultOf(state, record);
  if (result === undefined) return {};
  const medal = medalFor(daily, result);
  return medal && !record.assisted ? { result, medal } : { result };
}
