import { useContext, useSyncExternalStore } from 'react';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { listenTo } from '../runtime/game-events.ts';
import { InputDisabledContext, useMountedGame } from './context.ts';

/** Returns what a key does, or `undefined` if it is not one of the game's. */
type Keymap = (event: KeyboardEvent) => (() => void) | undefined;

const TAKES_KEYS = 'dialog, input, textarea, select, [contenteditable]';

/** Takes keys while the game has the focus, or from the whole page if the page is the game's. */
export function useKeys(keymap: Keymap): void {
  const { session, root, pageKeys } = useMountedGame();
  const latest = useLatest(useContext(InputDisabledContext) ? undefined : keymap);

  // A layout effect, so that no key is dropped between the first paint and the listener.
  useLayoutEffect(() => {
    // A key repeats only in the game where it went down, and not past that game's end.
    const held = new Set<string>();
    const stopListening = listenTo(session.actor, {
      snapshot(now, before) {
        const isSameGame = now.context.record.seed === before.context.record.seed;
        if (!isSameGame || now.matches('game-over') !== before.matches('game-over')) held.clear();
      },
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

    return combineCleanups(listen(pageKeys ? document : root, { keydown }), stopListening);
  }, [session, root, pageKeys, latest]);
}

const subscribe = (pointerlockchange: () => void): (() => void) =>
  listen(document, { pointerlockchange });

export function useIsPointerLocked(): boolean {
  const { surface } = useMountedGame();
  return useSyncExternalStore(
    subscribe,
    () => surface.current !== null && document.pointerLockElement === surface.current,
    () => false,
  );
}
