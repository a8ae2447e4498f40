import { useEffect } from 'react';
import { isWatched } from '../storage/assistance.ts';
import type { StoredKind } from '../storage/keys.ts';
import { withStars, type Progress } from '../storage/progress.ts';
import { useMountedGame } from './context.ts';
import { useStored } from './use-stored.ts';

/** Stores the stars that the game in play has won, unless the bot played it. A custom game has no `level`. */
export function useSaveStars(
  kind: StoredKind<Progress>,
  level: number | undefined,
  stars: number,
): void {
  const { actor, assistance } = useMountedGame().session;
  const [, update] = useStored(kind);
  useEffect(() => {
    // Read here, since the first render of a finished game comes before storage is read.
    if (isWatched(assistance.getState().value, actor.getSnapshot().context.record)) return;
    if (level && stars > 0) update((progress) => withStars(progress, level, stars));
  }, [actor, assistance, update, level, stars]);
}
