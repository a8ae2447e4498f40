import type { GameRecord, Ranking, Rules } from '@games/core';
import { dateOf, DAY } from './calendar.ts';
import { gameNamed, games } from './games.ts';

/** A list of scores that compare. */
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

const STANDING = games.flatMap(({ rules, boards }) =>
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

/** Today's daily boards, and those that are always there. */
export const boardsAt = (now: number): Board[] => [
  ...games.map(({ rules }) => dailyBoard(rules, dateOf(now))),
  ...STANDING,
];

/** It also finds the daily board of any other date. */
export function boardNamed(id: string): Board | undefined {
  const [, game, day = ''] = /^(.+)-daily-(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  const { rules } = gameNamed(game) ?? {};
  const at = Date.parse(day);
  if (rules && !Number.isNaN(at) && dateOf(at) === day) return dailyBoard(rules, day);
  return STANDING.find((board) => board.id === id);
}

/** A daily challenge is open for a second day, since a game may run past midnight. */
export function boardOf(rules: Rules, record: GameRecord, now: number): Board | undefined {
  const { board } = rules.ranking(record.config) ?? {};
  const day = [now, now - DAY].map(dateOf).find((date) => record.seed === `daily-${date}`);
  if (day && board === rules.ranking(rules.parseConfig({}))?.board) return dailyBoard(rules, day);
  return STANDING.find(({ id }) => id === board);
}
