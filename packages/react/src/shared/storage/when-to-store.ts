import type { GameContext } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { watch } from '../game/watch.ts';
import { listen, together } from '../listeners.ts';

/**
 * Calls `store` for the game as it is, and after each change to its record. It waits until a move's
 * effects are shown, so that storage never delays the frame that answers the player. It does not
 * wait when the page is hidden or left, or when the function that it gives is called.
 */
export function whenToStore(actor: GameActor, store: (context: GameContext) => void): () => void {
  let stored: GameContext['record'] | undefined;

  function flush(): void {
    const { context } = actor.getSnapshot();
    if (context.record === stored) return;
    stored = context.record;
    store(context);
  }

  flush();
  return together(
    watch(actor, ({ context }) => {
      if (context.shown === context.effects.length) flush();
    }),
    listen(window, { pagehide: flush }),
    listen(document, { visibilitychange: flush }),
    flush,
  );
}
