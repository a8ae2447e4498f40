import { createStore, type StoreApi } from 'zustand/vanilla';
import type { JamSession } from '../session.ts';

/** Where a hint says to fire, in radians on the field. */
export type AdvisedAim = StoreApi<{ aim?: number }>;

const aims = new WeakMap<JamSession, AdvisedAim>();

export function advisedAimOf(session: JamSession): AdvisedAim {
  const store = aims.get(session) ?? createStore<{ aim?: number }>(() => ({}));
  aims.set(session, store);
  return store;
}
