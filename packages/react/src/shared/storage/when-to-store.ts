import type { GameContext } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { watch } from '../game/watch.ts';
import { listen, together } from '../listeners.ts';

/** In milliseconds: the most play that a crash of the browser can lose. */
const LONGEST_WAIT = 1000;

/**
 * Calls `store` for the game as it is, and then whenever it comes to rest with another record, or
 * once a second if it never does. So storage does not delay the frame that answers the player.
 * Nothing waits once the page is hidden or left, or the function that this gives is called.
 *
 * @param longestWait In place of that second.
 */
export function whenToStore(
  actor: GameActor,
  store: (context: GameContext) => void,
  longestWait = LONGEST_WAIT,
): () => void {
  let waiting: { context: GameContext; since: number } | undefined;
  let { record } = actor.getSnapshot().context;

  function flush(): void {
    const context = waiting?.context;
    waiting = undefined;
    if (context) store(context);
  }

  store(actor.getSnapshot().context);
  return together(
    watch(actor, (snapshot) => {
      const { context } = snapshot;
      // A look at an earlier moment changes nothing.
      if (context.present) {
        flush();
        return;
      }
      if (context.record !== record) {
        // After an undo or a restart, the new record no longer holds all that the old one did.
        if (context.cause !== 'move' && context.cause !== 'tick') flush();
        record = context.record;
        waiting = { context, since: waiting?.since ?? performance.now() };
      }
      const isOverdue = waiting && performance.now() - waiting.since >= longestWait;
      // A clocked game's record grows with every tick, also while the player does nothing.
      const isTicking = context.cause === 'tick' && snapshot.matches('idle');
      const isShown = !snapshot.matches('animating') && context.shown === context.effects.length;
      if (isOverdue || (isShown && !isTicking)) flush();
    }),
    listen(window, { pagehide: flush }),
    listen(document, { visibilitychange: flush }),
    flush,
  );
}
