import type { GameRecord, Ranking, Rules } from '@games/core';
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
  /** The date of a daily challenge. */
  day?: string;
}

export const gameNamed = (id: unknown): RankedGame | undefined =>
  games.find(({ rules }) => rules.id === id);

const PERMANENT = games.flatMap(({ rules, boards }) =>
  Object.entries(boards).flatMap(([name, input]): Board[] => {
    const config = rules.parseConfig(input);
    const ranking = rules.ranking(config);
    return ranking ? [{ id: ranking.board, game: rules.id, name, best: ranking.best, config }] : [];
  }),
);

function dailyBoard(rules: Rules, day: string): Board {
  const config = rules.parseConfig({});
  const { best = 'highest' } = rules.ranking(config) ?? {};
  return { id: `${rules.id}-daily-${day}`, game: rules.id, name: 'Daily', best, config, day };
}

/** Today's daily boards, and the permanent ones. */
export const boardsAt = (now: number): Board[] => [
  ...games.map(({ rules }) => dailyBoard(rules, dateOf(now))),
  ...PERMANENT,
];

/** It also finds the daily board of any other date. */
export function boardNamed(id: string): Board | undefined {
  const [, game, day = ''] = /^(.+)-daily-(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  const { rules } = gameNamed(game) ?? {};
  const at = Date.parse(day);
  if (rules && !Number.isNaN(at) && dateOf(at) === day) return dailyBoard(rules, day);
  return PERMANENT.find((board) => board.id === id);
}

/**
 * A daily challenge opens when its day begins in UTC+14. A game may run past midnight, so it closes
 * when the day after ends in UTC−12.
 */
export function openDays(now: number): string[] {
  const [first, last] = [dayOf(now - 12 * HOUR) - 1, dayOf(now + 14 * HOUR)];
  return Array.from({ length: last - first + 1 }, (_, index) => dateOf((first + index) * DAY));
}

export function boardOf(rules: Rules, record: GameRecord, now: number): Board | undefined {
  const day = openDays(now).find((date) => record.seed === `daily-${date}`);
  if (day && isDeepStrictEqual(record.config, rules.parseConfig({}))) return dailyBoard(rules, day);
  const { board } = rules.ranking(record.config) ?? {};
  return PERMANENT.find(({ id }) => id === board);
}
