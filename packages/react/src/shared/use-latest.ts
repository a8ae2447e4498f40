import { useRef } from 'react';
import { useLayoutEffect } from './use-layout-effect.ts';

/** Lets a long-lived listener see the latest render's value. React 18 has no `useEffectEvent`. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
