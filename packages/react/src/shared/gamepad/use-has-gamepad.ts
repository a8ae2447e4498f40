import { useSyncExternalStore } from 'react';
import { listen } from '../listeners.ts';
import { gamepads } from './gamepads.ts';

const subscribe = (onChange: () => void): (() => void) =>
  listen(window, { gamepadconnected: onChange, gamepaddisconnected: onChange });

const hasGamepad = (): boolean => gamepads().length > 0;

export const useHasGamepad = (): boolean =>
  useSyncExternalStore(subscribe, hasGamepad, () => false);
