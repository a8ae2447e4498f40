import { useStore } from 'zustand';
import { useLayoutEffect } from '../hooks.ts';
import type { StoredKind } from '../storage/keys.ts';
import type { ValueState } from '../storage/stores.ts';
import { watchOtherTabs } from '../storage/web-storage.ts';
import { useMountedGame } from './context.ts';

/** Returns a stored value and a function that updates it. It follows what other tabs store. */
export function useStored<Value extends object>(
  kind: StoredKind<Value>,
): [Value, ValueState<Value>['update']] {
  const { value, refresh, update } = useStore(useMountedGame().session.storeFor(kind));
  useLayoutEffect(() => {
    refresh();
    return watchOtherTabs(refresh);
  }, [refresh]);
  return [value, update];
}
