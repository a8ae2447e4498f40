import { useStore } from 'zustand';
import { watchOtherTabs } from '../storage/other-tabs.ts';
import type { Stored, StoredKind } from '../storage/stored.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import { useTable } from './table.ts';

/** A stored value, and the way to change it. It follows what other tabs store. */
export function useStored<Value extends object>(
  kind: StoredKind<Value>,
): [Value, Stored<Value>['update']] {
  const { value, refresh, update } = useStore(useTable().session.stored(kind));
  useLayoutEffect(() => {
    refresh();
    return watchOtherTabs(refresh);
  }, [refresh]);
  return [value, update];
}
