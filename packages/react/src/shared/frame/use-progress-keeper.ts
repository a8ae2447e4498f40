import { useEffect } from 'react';
import { withStars, type Progress } from '../storage/progress.ts';
import type { StoredKind } from '../storage/stored.ts';
import { useStored } from './use-stored.ts';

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
