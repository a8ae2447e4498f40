import { useEffect } from 'react';
import type { Actor, GameEntry } from '../games/entry.ts';
import { tell } from '../parts/toast.tsx';

/**
 * Adds each game that ends to the history. One that is over when it opens is offered again, since
 * the page may have been closed too soon for it.
 */
export function useHistoryKeeper(game: GameEntry, actor: Actor | undefined): void {
  useEffect(() => {
    if (!actor) return undefined;
    let [kept, keeping]: [unknown?, Promise<typeof import('./keep.ts')>?] = [];

    function look(): void {
      const snapshot = actor?.getSnapshot();
      if (!snapshot || snapshot.context.record.moves.length + snapshot.context.record.ticks === 0)
        return;
      // It is fetched as play begins, so that the end does not depend on the network.
      if (!keeping) (keeping = import('./keep.ts')).catch(() => undefined);
      const { record, state, present } = snapshot.context;
      if (!snapshot.matches('game-over') || present || state === kept) return;
      kept = state;
      keeping
        .then(({ keep }) => keep(game, record, state))
        .catch(() => {
          tell('This game is not in your history yet. Check your connection, then reload.');
        });
    }
    const subscription = actor.subscribe({ next: look, error: () => undefined });
    look();
    return () => {
      subscription.unsubscribe();
    };
  }, [game, actor]);
}
