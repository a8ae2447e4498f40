import type { Ranking } from '@games/core';
import { shallowEqual, useSelector } from '@xstate/react';
import { useStore } from 'zustand';
import { watchOtherTabs } from '../storage/other-tabs.ts';
import type { ScoreEntry } from '../storage/score-list.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { useTable } from './table.ts';

/** The list that the game in play counts on. A custom game has none, nor has a read-only one. */
export function useRanking(): Ranking | undefined {
  const { session, isReadOnly } = useTable();
  return useSelector(
    session.actor,
    ({ context }) => (isReadOnly ? undefined : session.rules.ranking(context.record.config)),
    shallowEqual,
  );
}

const NONE: ScoreEntry[] = [];

/** Reads a score list, best first, through `select`. It follows what other tabs add. */
export function useScores<T>(ranking: Ranking | undefined, select: (list: ScoreEntry[]) => T): T {
  const { scores } = useTable().session;
  const { board, best } = ranking ?? {};

  useLayoutEffect(() => {
    if (!board || !best) return undefined;
    const refresh = (): void => {
      scores.getState().update({ board, best });
    };
    refresh();
    return watchOtherTabs(refresh);
  }, [scores, board, best]);

  return useStore(scores, ({ lists }) => select((board ? lists[board] : undefined) ?? NONE));
}

/** An assisted game is never the best. */
export const bestOf = (list: ScoreEntry[]): number | undefined =>
  list.find(({ assisted }) => !assisted)?.score;

export function useBest(ranking: Ranking | undefined): number | undefined {
  return useScores(ranking, bestOf);
}

export function useIsAssisted(): boolean {
  return useSelector(useTable().session.actor, ({ context }) => context.record.assisted ?? false);
}
