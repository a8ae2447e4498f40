// eslint-disable-next-line no-restricted-syntax -- the one place that takes React's own
import { useEffect, useLayoutEffect as useOwn, useRef, useSyncExternalStore } from 'react';

/** React 18 warns of its own on a server, where neither effect runs. */
export const useLayoutEffect = typeof document === 'undefined' ? useEffect : useOwn;

/** Lets a long-lived listener see the latest render's value. React 18 has no `useEffectEvent`. */
export function useLatest<T>(value: T): { readonly current: T } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

const never = () => (): void => undefined;

/** False on a server, and while its page is being hydrated. */
export const useIsInBrowser = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
