import type { GameActor } from '@games/core/kit';
import { writeValue } from '@games/react/storage';
import { endedKeys } from '../keys.ts';
import { showToast } from '../ui/messages.tsx';

/** Adds each game that ends to the history. Returns a function that unsubscribes. */
export function recordHistory(actor: GameActor): () => void {
  let loading: Promise<typeof import('./waiting.ts')> | undefined;

  function update(event?: { type: string }): void {
    const snapshot = actor.getSnapshot();
    const { record, state, present } = snapshot.context;
    if (record.moves.length + record.ticks === 0) return;
    // Fetched as play begins, so that the end of the game does not depend on the network.
    if (!loading) (loading = import('./waiting.ts')).catch(() => undefined);
    const hasJustEnded = event?.type === 'ended';
    // A game that opens already over is added too: its save may be all that was stored of it.
    if (present || (!hasJustEnded && !snapshot.matches('game-over'))) return;

    const game = { record, at: Date.now() };
    const note = hasJustEnded ? endedKeys.at(`${game.at}-${record.moves.length}`) : undefined;
    // The database answers later, when the page may be gone.
    if (note) writeValue(note, game);
    loading
      .then((history) => history.addFinishedGame(game, state, note))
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
