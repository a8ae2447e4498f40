import type { GameContext, GameRecord } from '@games/core';
import type { GameActor, GameSnapshot } from '@games/core/kit';
import { writeValue, type Key } from '@games/react/storage';
import { endedKeys, type EndedGame } from '../keys.ts';
import { t } from '../translate.ts';
import { showToast } from '../ui/messages.tsx';

/** A game that is left sooner is not worth a row. A clocked one must have lasted for both. */
const WORTH_KEEPING = { moves: 10, ticks: 30 * 60 };

const isWorthKeeping = ({ moves, ticks }: GameRecord): boolean =>
  moves.length >= WORTH_KEEPING.moves && (ticks === 0 || ticks >= WORTH_KEEPING.ticks);

/**
 * Adds to the history each game that ends, and each that `New game` has left once `Undo` can no
 * longer bring it back. Returns a function that unsubscribes.
 */
export function recordHistory(actor: GameActor): () => void {
  let loading: Promise<typeof import('./waiting.ts')> | undefined;
  const load = (): NonNullable<typeof loading> => (loading ??= import('./waiting.ts'));
  let before = actor.getSnapshot().context;
  /** The game that was left on this page. Its state spares the history a replay. */
  let left: GameContext | undefined;

  function add(game: EndedGame, state: unknown, note?: Key<EndedGame>): void {
    load()
      .then((history) => history.addGame(game, state, note))
      .catch(() => {
        showToast(t('This game is not in your history yet. Check your connection, then reload.'));
      });
  }

  function addIfOver(event?: { type: string }): void {
    const snapshot = actor.getSnapshot();
    const { record, state, present } = snapshot.context;
    if (record.moves.length + record.ticks === 0) return;
    // Fetched as play begins, so that the end of the game does not depend on the network.
    load().catch(() => undefined);
    const hasJustEnded = event?.type === 'ended';
    // A game that opens already over is added too: its save may be all that was stored of it.
    if (present || (!hasJustEnded && !snapshot.matches('game-over'))) return;

    const game = { record, at: Date.now() };
    const note = hasJustEnded ? endedKeys.at(`${game.at}-${record.moves.length}`) : undefined;
    // The database answers later, when the page may be gone.
    if (note) writeValue(note, game);
    add(game, state, note);
  }

  function addIfLeft({ context }: GameSnapshot): void {
    if (context.abandoned?.record === before.record) left = before;
    const { record } = before.abandoned ?? {};
    if (record && context.cause === 'move' && !context.abandoned && isWorthKeeping(record)) {
      add({ record, at: Date.now() }, left?.record === record ? left.state : undefined);
    }
    before = context;
  }

  const subscriptions = [
    ...(['moved', 'replaced', 'ended'] as const).map((type) => actor.on(type, addIfOver)),
    actor.subscribe({ next: addIfLeft, error: () => undefined }),
  ];
  addIfOver();
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
}
