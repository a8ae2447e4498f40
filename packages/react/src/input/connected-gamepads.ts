import { useSyncExternalStore } from 'react';
import { listen } from '../listeners.ts';

/** The connected gamepads whose layout is known. */
export function connectedGamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The browser has none, or the page's permissions policy forbids them.
    return [];
  }
}

const subscribe = (onChange: () => void): (() => void) =>
  listen(window, { gamepadconnected: onChange, gamepaddisconnected: onChange });

const hasGamepad = (): boolean => connectedGamepads().length > 0;

export const useHasGamepad = (): boolean =>
  useSyncExternalStore(subscribe, hasGamepad, () => false);
