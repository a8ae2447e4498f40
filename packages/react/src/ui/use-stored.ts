import { useStore, type StoreApi } from 'zustand';
import { useLayoutEffect } from '../hooks.ts';
import type { Session } from '../runtime/session.ts';
import type { StoredKind } from '../storage/keys.ts';
import { createValueStore, type ValueState } from '../storage/stores.ts';
import { watchOtherTabs } from '../storage/web-storage.ts';
import { useMountedGame } from './context.ts';

/** Returns a stored value and a function that updates it. It follows what other tabs store. */
export function useStored<Value extends object>(
  kind: StoredKind<Value>,
): [Value, ValueState<Value>['update']] {
  const { value, refresh, update } = useStore(storeFor(useMountedGame().session, kind));
  useLayoutEffect(() => {
    refresh();
    return watchOtherTabs(refresh);
  }, [refresh]);
  return [value, update];
}

/** All the components of a game share one store for each kind. */
export function storeFor<Value extends object>(
  { stores, storageKey, rules, notices }: Session,
  kind: StoredKind<Value>,
): StoreApi<ValueState<Value>> {
  const store =
    stores.get(kind) ?? createValueStore(storageKey, rules.id, kind, notices.getState().notify);
  stores.set(kind, store);
  return store as StoreApi<ValueState<Value>>;
}
