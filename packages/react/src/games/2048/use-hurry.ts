import { useMemo, useSyncExternalStore } from 'react';
import { trackPace } from './pace.ts';
import type { Session2048 } from './session.ts';

export function useHurry(session: Session2048): boolean {
  const pace = useMemo(() => trackPace(session), [session]);
  return useSyncExternalStore(pace.subscribe, pace.isHurried, pace.isHurried);
}
