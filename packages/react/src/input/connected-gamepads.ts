import { useCallback, useSyncExternalStore } from 'react';
import { listen } from '../listeners.ts';

/** The connected gamepads whose layout is known. */
export function connectedGamepads({ navigator }: Window): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The browser has none, or the page's permissions policy forbids them.
    return [];
  }
}

export function useHasGamepad(view: Window): boolean {
  const subscribe = useCallback(
    (onChange: () => void) =>
      listen(view, { gamepadconnected: onChange, gamepaddisconnected: onChange }),
    [view],
  );
  return useSyncExternalStore(
    subscribe,
    () => connectedGamepads(view).length > 0,
    () => false,
  );
}
