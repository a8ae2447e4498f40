// The streak and the latest results, copied to localStorage so that a page can show them at once.
// A game's page loads this module, so it must not import the history or the list of games.
import { readValue } from '@games/react/storage';
import type { Medal } from 'dailies';
import { useEffect } from 'react';
import { create } from 'zustand';
import { hubKey, keyGroup } from '../keys.ts';
import { phrase, t } from '../translate.ts';

export type Mark = Medal | 'played';

export interface Result {
  mark: Mark;
  /** Such as "12.34 s". A result that was moved from another device has none. */
  text?: string;
  assisted?: boolean;
}

/** By the game's id. */
export type DayResults = Partial<Record<string, Result>>;

export interface Summary {
  streak: number;
  /** When the streak ends, unless there is another result before then. */
  until: number;
  /** By day. */
  results: Partial<Record<string, DayResults>>;
}

export const summaryKey = hubKey('days', (data: Partial<Summary>) => ({
  streak: Number(data.streak),
  until: Number(data.until),
  results: { ...data.results },
}));

const readSummary = (): Summary | undefined => readValue(summaryKey).value;

export const summaryStore = create<Summary>(
  () => readSummary() ?? { streak: 0, until: 0, results: {} },
);

export const streakAt = ({ streak, until }: Summary, now: number): number =>
  now < until ? streak : 0;

export const describeStreak = (count: number): string =>
  count > 0 ? t('{count}-day streak', { count }) : t('No streak yet');

const MARK_NAMES = {
  gold: phrase('gold medal'),
  silver: phrase('silver medal'),
  bronze: phrase('bronze medal'),
  played: phrase('played'),
};

export const nameOfMark = (mark: Mark): string => t(MARK_NAMES[mark]);

function reload(): void {
  summaryStore.setState({ ...readSummary() });
}

export function useSummary(): Summary {
  useEffect(() => {
    // A listener is added only once, and serves every component until the page goes.
    for (const type of ['storage', 'pageshow']) addEventListener(type, reload);
    // A history from before the summary has score lists beside it, which a newcomer has not.
    if (!readSummary() && keyGroup('scores').ids().length > 0) {
      import('./days.ts').then((days) => days.updateSummary()).catch(() => undefined);
    }
  }, []);
  return summaryStore();
}
