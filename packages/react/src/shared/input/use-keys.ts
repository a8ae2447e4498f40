import type { GameSnapshot } from '@games/core/kit';
import { useContext } from 'react';
import { HeldContext, useTable } from '../frame/table.ts';
import { watch } from '../game/watch.ts';
import { listen, together } from '../listeners.ts';
import { useLatest } from '../use-latest.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';

/** Gives what a key does, or `undefined` if it is not one of the game's. */
type Keymap = (event: KeyboardEvent) => (() => void) | undefined;

const TAKES_KEYS = 'dialog, input, textarea, select, [contenteditable]';

const roundOf = (snapshot: GameSnapshot): string =>
  `${snapshot.matches('game-over')} ${snapshot.context.record.seed}`;

/** Takes keys while the game has the focus, or from the whole page if the page is the game's. */
export function useKeys(keymap: Keymap): void {
  const { session, root, pageKeys } = useTable();
  const latest = useLatest(useContext(HeldContext) ? undefined : keymap);

  // A layout effect, so that no key is dropped between the first paint and the listener.
  useLayoutEffect(() => {
    // A key repeats only in the game where it went down, and not past that game's end.
    const held = new Set<string>();
    let round = roundOf(session.actor.getSnapshot());
    const stopWatching = watch(session.actor, (snapshot) => {
      if (roundOf(snapshot) !== round) held.clear();
      round = roundOf(snapshot);
    });

    function keydown(event: KeyboardEvent): void {
      const taker = event.target instanceof Element ? event.target.closest(TAKES_KEYS) : null;
      if (event.defaultPrevented || (taker && !taker.contains(root))) return;
      const action = latest.current?.(event);
      if (!action) return;
      event.preventDefault();
      if (!event.repeat) held.add(event.code);
      if (held.has(event.code)) action();
    }

    return together(listen(pageKeys ? document : root, { keydown }), stopWatching);
  }, [session, root, pageKeys, latest]);
}
