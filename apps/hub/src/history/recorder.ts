import type { GameActor } from '@games/core/kit';
import { showToast } from '../ui/messages.tsx';

/** Adds each game that ends to the history. Returns a function that unsubscribes. */
export function recordHistory(gameId: string, actor: GameActor): () => void {
  let loading: Promise<typeof import('./add-game.ts')> | undefined;

  function update(event?: { type: string }): void {
    const snapshot = actor.getSnapshot();
    const { record, state, present } = snapshot.context;
    if (record.moves.length + record.ticks === 0) return;
    // Fetched as play begins, so that the end of the game does not depend on the network.
    if (!loading) (loading = import('./add-game.ts')).catch(() => undefined);
    // A game that opens already over is added too: the page may have closed before it was stored.
    if (present || (event?.type !== 'ended' && !snapshot.matches('game-over'))) return;
    loading
      .then((history) => history.addGame(gameId, record, state))
      .catch(() => {
        showToast('This game is not in your history yet. Check your connection, then reload.');
      });
  }

  const subscriptions = (['moved', 'replaced', 'ended'] as const).map((type) =>
    actor.on(type, update),
  );
  update();
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
