import { useSyncExternalStore } from 'react';
import { useTable } from '../frame/table.ts';
import { listen } from '../listeners.ts';

const subscribe = (pointerlockchange: () => void): (() => void) =>
  listen(document, { pointerlockchange });

export function useIsPointerLocked(): boolean {
  const { surface } = useTable();
  return useSyncExternalStore(
    subscribe,
    () => surface.current !== null && document.pointerLockElement === surface.current,
    () => false,
  );
}
