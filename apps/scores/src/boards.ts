import type { GameRecord, Ranking, Rules } from '@games/core';
import { boardName } from '@games/core/kit';
import { bestOf, hasTwists, isDaily, loadDaily, seedOf, twistName, type Daily } from 'dailies';
import { isDeepStrictEqual } from 'node:util';
import { games, type RankedGame } from './games.ts';

const HOUR = 60 * 60 * 1000;
const DAY = 24 * HOUR;

/** The UTC day, as YYYY-MM-DD. */
export const dateOf = (at: number): string => new Date(at).toISOString().slice(0, 10);

/** The UTC days since 1970. */
export const dayOf = (at: number): number => Math.floor(at / DAY);

/** The weeks since 1970, each from a Monday. That year began on a Thursday. */
export const weekOf = (at: number): number => Math.floor((dayOf(at) + 3) / 7);

/** A leaderboard. */
export interface Board {
  id: string;
  game: string;
  name: string;
  best: Ranking['best'];
  /** What a game must be started with to be ranked here. */
  config: unknown;
  /** The version of the rules that its games are played by. */
  version: number;
  /** It still takes posts, but the hub now offers other rules. */
  isEarlier: boolean;
  /** The date of a daily challenge. */
  day?: string;
  /** The line that names its twist. Such a board's `config` is `null` unless its day is open. */
  twist?: string;
}

export const gameNamed = (id: unknown): RankedGame | undefined =>
  games.find(({ rules }) => rules.id === id);

/** The latest first. */
const versionsOf = ({ version }: Rules): number[] =>
  Array.from({ length: version }, (_, back) => version - back);

function permanentBoards(
  rules: Rules,
  configs: Record<string, object>,
  version: number,
  isEarlier = version < rules.version,
): Board[] {
  return Object.entries(configs).flatMap(([name, input]): Board[] => {
    const config = rules.parseConfig(input);
    const { board: id, best } = rules.ranking(config, version) ?? {};
    return id && best ? [{ id, game: rules.id, name, best, config, version, isEarlier }] : [];
  });
}

// Rules may keep one board through several versions.
const PERMANENT = games
  .flatMap(({ rules, boards, earlier = {} }) =>
    versionsOf(rules).flatMap((version) => [
      ...permanentBoards(rules, boards, version),
      ...permanentBoards(rules, earlier, version, true),
    ]),
  )
  .filter((board, index, all) => all.findIndex(({ id }) => id === board.id) === index);

function dailyBoard(rules: Rules, version: number, day: string): Board {
  const config = rules.parseConfig({});
  const { best = 'highest' } = rules.ranking(config, version) ?? {};
  const id = `${boardName(rules.id, version)}-daily-${day}`;
  const isEarlier = version < rules.version;
  return { id, game: rules.id, name: 'Daily', best, config, version, isEarlier, day };
}

const dailyBoards = (day: string): Board[] =>
  games.flatMap(({ rules }) => versionsOf(rules).map((version) => dailyBoard(rules, version, day)));

/** A day's config takes time to make, and a coming one is a secret, so only an open day has it. */
async function twistBoard(rules: Rules, day: string, now: number): Promise<Board> {
  const { id: game, version } = rules;
  const daily = openDays(now).includes(day) ? await loadDaily(game, day) : undefined;
  return {
    id: twistBoardId(rules, day),
    game,
    name: 'Daily',
    best: bestOf(game),
    config: daily?.config ?? null,
    version,
    isEarlier: false,
    day,
    twist: twistName(game, day),
  };
}

const twistBoardId = ({ id }: Rules, day: string): string => `${id}-${seedOf(day)}`;

const WITH_TWISTS = games.map(({ rules }) => rules).filter(({ id }) => hasTwists(id));

/** Today's daily boards and the permanent ones, and then those of earlier rules. */
export async function boardsAt(now: number): Promise<Board[]> {
  const today = dateOf(now);
  const twists = await Promise.all(WITH_TWISTS.map((rules) => twistBoard(rules, today, now)));
  return [...twists, ...dailyBoards(today), ...PERMANENT].sort(
    (a, b) => Number(a.isEarlier) - Number(b.isEarlier),
  );
}

/** It also finds the daily boards of any other date. */
export async function boardNamed(id: string, now: number): Promise<Board | undefined> {
  const day = /-(?:daily|twist)-(\d{4}-\d\d-\d\d)$/.exec(id)?.[1] ?? '';
  const at = Date.parse(day);
  if (Number.isNaN(at) || dateOf(at) !== day) return PERMANENT.find((board) => board.id === id);
  const rules = WITH_TWISTS.find((each) => twistBoardId(each, day) === id);
  return rules ? twistBoard(rules, day, now) : dailyBoards(day).find((board) => board.id === id);
}

/**
 * A daily challenge opens when its day begins in UTC+14. A game may run past midnight, so it closes
 * when the day after ends in UTC−12.
 */
export function openDays(now: number): string[] {
  const [first, last] = [dayOf(now - 12 * HOUR) - 1, dayOf(now + 14 * HOUR)];
  return Array.from({ length: last - first + 1 }, (_, index) => dateOf((first + index) * DAY));
}

/** The open challenge with a twist that a record is a try at. */
export async function dailyOf(record: GameRecord, now: number): Promise<Daily | undefined> {
  const day = openDays(now).find((date) => record.seed === seedOf(date));
  const daily = day === undefined ? undefined : await loadDaily(record.game, day);
  return daily && isDaily(daily, record) ? daily : undefined;
}

export async function boardOf(
  rules: Rules,
  record: GameRecord,
  now: number,
): Promise<Board | undefined> {
  const daily = await dailyOf(record, now);
  if (daily) return twistBoard(rules, daily.day, now);
  const day = openDays(now).find((date) => record.seed === `daily-${date}`);
  if (day && isDeepStrictEqual(record.config, rules.parseConfig({})))
    return dailyBoard(rules, record.version, day);
  const { board } = rules.ranking(record.config, record.version) ?? {};
  return PERMANENT.find(({ id }) => id === board);
}
