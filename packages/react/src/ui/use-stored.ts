import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useLayoutEffect } from '../hooks.ts';
import { withStars, type Progress } from '../storage/progress.ts';
import { watchOtherTabs } from '../storage/slot.ts';
import type { Stored, StoredKind } from '../storage/stored.ts';
import { useMountedGame } from './context.ts';

/** A stored value, and the way to change it. It follows what other tabs store. */
export function useStored<Value extends object>(
  kind: StoredKind<Value>,
): [Value, Stored<Value>['update']] {
  const { value, refresh, update } = useStore(useMountedGame().session.stored(kind));
  useLayoutEffect(() => {
    refresh();
    return watchOtherTabs(refresh);
  }, [refresh]);
  return [value, update];
}

/** Remembers the stars that the game in play has won. A custom game has no `level`. */
export function useProgressKeeper(
  kind: StoredKind<Progress>,
  level: number | undefined,
  stars: number,
): void {
  const [, update] = useStored(kind);
  useEffect(() => {
    if (level && stars > 0) update((progress) => withStars(progress, level, stars));
  }, [update, level, stars]);
}
