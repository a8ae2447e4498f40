import { useCallback, useContext, useSyncExternalStore } from 'react';
import { closest, hasPointerLock, isWithin, targetOf, windowOf } from '../dom.ts';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import { combineCleanups, listen } from '../listeners.ts';
import { listenTo } from '../runtime/game-events.ts';
import { InputDisabledContext, useMountedGame } from './context.ts';

/** Returns what a key does, or `undefined` if it is not one of the game's. */
type Keymap = (event: KeyboardEvent) => (() => void) | undefined;

const TAKES_KEYS = 'dialog, input, textarea, select, [contenteditable]';
/** What takes no focus itself has it for a closed shadow root, where a field cannot be seen. */
const HIDES_FOCUS = ':focus:not(body, a, button, summary, [tabindex])';

/** Whether a key is for a field, or for a dialog that the game is not in. */
function isTaken(event: KeyboardEvent, root: Element | null): boolean {
  const target = targetOf(event);
  // Tab may take the focus out of a modal dialog, to the page's body.
  const taker = closest(target, TAKES_KEYS) ?? root?.ownerDocument.querySelector('dialog:modal');
  const isHidden = taker !== target && target?.matches?.(HIDES_FOCUS);
  return isHidden === true || (!!taker && !isWithin(root, taker));
}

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
      const action = event.defaultPrevented ? undefined : latest.current?.(event);
      // Asked last, since it searches the page.
      if (!action || isTaken(event, root)) return;
      event.preventDefault();
      if (!event.repeat) held.add(event.code);
      if (held.has(event.code)) action();
    }

    // The game's own shadow root may be a closed one.
    const sources = pageKeys ? [root?.getRootNode(), windowOf(root).document] : [root];
    return combineCleanups(
      ...sources.map((source) => listen(source ?? null, { keydown })),
      stopListening,
    );
  }, [session, root, pageKeys, latest]);
}

export function useIsPointerLocked(): boolean {
  const { root, surface } = useMountedGame();
  const subscribe = useCallback(
    (pointerlockchange: () => void) => listen(windowOf(root).document, { pointerlockchange }),
    [root],
  );
  return useSyncExternalStore(
    subscribe,
    () => hasPointerLock(surface.current),
    () => false,
  );
}
