// eslint-disable-next-line no-restricted-syntax -- the one place that takes React's own
import { useLayoutEffect as useOwn } from 'react';
import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react';
import type { AnyActorRef } from 'xstate';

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

type SnapshotOf<Actor> = Actor extends { getSnapshot(): infer Snapshot } ? Snapshot : undefined;

/**
 * Reads a part of an actor's snapshot, like the `useSelector` of `@xstate/react`. That one brings
 * shims for React 17, which would add 1 kB to each embedded game.
 */
export function useSelector<
  Actor extends Pick<AnyActorRef, 'subscribe' | 'getSnapshot'> | undefined,
  T,
>(
  actor: Actor,
  select: (snapshot: SnapshotOf<Actor>) => T,
  isEqual: (a: T, b: T) => boolean = Object.is,
): T {
  const last = useRef<{ snapshot: unknown; select: unknown; value: T }>(undefined);
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = actor?.subscribe({ next: onChange, error: onChange });
      return () => subscription?.unsubscribe();
    },
    [actor],
  );

  function read(): T {
    const snapshot = actor?.getSnapshot() as { status: string; error: unknown } | undefined;
    if (snapshot?.status === 'error') throw snapshot.error;
    const known = last.current;
    if (known?.select === select && known.snapshot === snapshot) return known.value;
    const next = select(snapshot as SnapshotOf<Actor>);
    const value = known && isEqual(known.value, next) ? known.value : next;
    last.current = { snapshot, select, value };
    return value;
  }
  return useSyncExternalStore(subscribe, read, read);
}
