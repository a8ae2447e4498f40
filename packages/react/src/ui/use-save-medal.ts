import { useEffect } from 'react';
import { addMedal } from '../storage/medals.ts';
import { useMountedGame } from './context.ts';

/** Counts the medal of the game in play towards looks. A custom game's does not count. */
export function useSaveMedal(hasMedal: boolean): void {
  const { session, isReadOnly } = useMountedGame();
  useEffect(() => {
    const { actor, rules, storageKey, notices } = session;
    const { record } = actor.getSnapshot().context;
    if (!hasMedal || isReadOnly || storageKey === undefined || !rules.ranking(record.config))
      return;
    addMedal(storageKey, record, notices.getState().notify);
  }, [session, isReadOnly, hasMedal]);
}
