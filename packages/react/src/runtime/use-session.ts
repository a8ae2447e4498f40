import type { Rules } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { useEffect, useMemo, useRef, useState } from 'react';
import { toObserver, type AnyStateMachine, type InspectionEvent } from 'xstate';
import { useStore } from 'zustand';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import { combineCleanups } from '../listeners.ts';
import type { StorageState } from './app-storage.ts';
import { createSession } from './create-session.ts';
import type { GameOptions, Inspect, Waiting } from './options.ts';
import type { WithOwnRecords } from './own-records.ts';
import { report } from './report.ts';
import type { Session, SessionOptions, Stores } from './session.ts';
import { useTask } from './use-task.ts';

/** Apps often hold a missing value as `null`. */
export const withoutNulls = <Props extends object>(props: Props): Props =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== null)) as Props;

const loadStorage = () => import('./app-storage.ts');
const loadDealer = () => import('./dealer.ts');

export type WithStorage = Pick<StorageState, 'waiting' | 'notice'>;

/** Reads the app's `storage`, and returns the options with the `storageKey` of the game's copy. */
export function useAppStorage<Options extends GameOptions>(
  { id }: Rules,
  options: Options,
): Options & WithStorage {
  const { storage, storageKey = 'games' } = options;
  // The options are checked later.
  const name = storage && typeof storageKey === 'string' ? `${storageKey}:${id}` : undefined;
  const state = useTask(loadStorage, name, options, 'storage-read');
  const offer = state?.offer;
  useEffect(() => {
    if (storage) offer?.(storage);
  }, [offer, storage]);
  return state ? { ...options, storageKey: undefined, ...state } : options;
}

/** Runs a game while the component is mounted. Options that differ in value start another. */
export function useSession(
  game: { rules: Rules; machine: AnyStateMachine },
  options: GameOptions & SessionOptions & WithOwnRecords & WithStorage,
): [Session, Waiting | undefined] {
  const { seed, config = {}, record, version, storageKey, mode, saveAs } = options;
  const { opening, ownRecords, notice } = options;
  const { rules } = game;
  // Until the storage is read, the session is one that is never mounted.
  const isReading = options.waiting !== undefined;
  const hasDealer = !isReading && options.onNewGame !== undefined;
  const identity = JSON.stringify([
    rules.id,
    rules.parseConfig(config),
    version,
    storageKey,
    mode,
    saveAs,
    opening,
    isReading,
  ]);
  const [memory] = useState((): Stores => new Map());
  const open = () => ({
    identity,
    seed,
    mode,
    storageKey,
    isSaved: storageKey !== undefined && record === undefined,
    isOtherMode: false,
    session: createSession(game, { ...options, hasDealer }, memory),
  });

  const [current, setCurrent] = useState(open);
  /** The games of the other modes that have no save are kept here. */
  const [others, setOthers] = useState<(typeof current)[]>([]);
  const { session, isOtherMode } = current;

  if (current.mode !== mode) {
    const rest = others.filter((each) => each.mode !== current.mode);
    setOthers(current.isSaved ? rest : [current, ...rest]);
    const next = others.find((each) => each.identity === identity) ?? open();
    setCurrent({ ...next, isOtherMode: current.storageKey === storageKey });
  } else if (current.identity !== identity) {
    setCurrent(open());
  } else if (!Object.is(current.seed, seed)) {
    // A parent that keeps the seed in its state passes back each that `New game` chose, maybe late.
    const own = [...ownRecords.seeds, session.actor.getSnapshot().context.record.seed];
    setCurrent(own.includes(seed) ? { ...current, seed } : open());
  }
  // If it comes a second time, by the browser's Back say, the app wants that game.
  useLayoutEffect(() => {
    const index = ownRecords.seeds.indexOf(seed);
    if (index >= 0) ownRecords.seeds.splice(index, 1);
  }, [ownRecords, seed]);

  const hasGame = useStore(session.dealing, (state) => state.hasGame);
  const deal = useStore(session.dealing, (state) => state.deal);
  const dealer = useTask(loadDealer, deal, options, 'new-game');
  useLayoutEffect(() => {
    session.dealing.setState({ hasDealer });
    // By the next new game the player may be offline, and a failed import is not tried again.
    if (hasDealer) loadDealer().catch(() => undefined);
  }, [session, hasDealer]);

  const latest = useLatest(options);
  const isLive = hasGame && !isReading;
  useLayoutEffect(() => {
    if (!isLive) return undefined;
    return combineCleanups(session.mount(), report(session, latest, ownRecords, isOtherMode));
  }, [session, isLive, isOtherMode, latest, ownRecords]);

  useEffect(() => {
    if (!notice) return undefined;
    const { notify, dismiss } = session.notices.getState();
    notify(notice);
    return dismiss.bind(null, notice);
  }, [session, notice]);

  useInspection(session.actor, isLive ? options.inspect : undefined);
  const asking = dealer?.waiting;
  const waiting = useMemo(() => {
    const cancel = (): void => {
      session.dealing.setState({ deal: undefined });
    };
    return asking && hasGame ? { ...asking, cancel } : asking;
  }, [session, asking, hasGame]);
  return [session, options.waiting ?? waiting];
}

/**
 * Connects an inspector to a running actor. Passing it to `createActor` would be too early:
 * StrictMode makes two actors and keeps one, and an inspector may be opened in mid-game.
 */
function useInspection(actor: GameActor, inspect: GameOptions['inspect']): void {
  const latest = useLatest(inspect);
  const announced = useRef<GameActor>(undefined);
  const isInspected = inspect !== undefined;

  useEffect(() => {
    if (!isInspected) {
      announced.current = undefined;
      return undefined;
    }
    const forward: Inspect = (event) => {
      toObserver(latest.current).next?.(event);
    };
    if (announced.current !== actor) {
      announced.current = actor;
      const about = { actorRef: actor.ref, rootId: actor.sessionId };
      const snapshot = actor.getSnapshot();
      forward({ ...about, type: '@xstate.actor' });
      forward({ ...about, type: '@xstate.snapshot', event: { type: 'xstate.init' }, snapshot });
    }
    const subscription = actor.system.inspect(withoutIdleTicks(actor, forward));
    return () => {
      subscription.unsubscribe();
    };
  }, [actor, isInspected, latest]);
}

/** Forwards a tick only if something came of it, which is known at its end. */
function withoutIdleTicks(actor: GameActor, forward: Inspect): Inspect {
  let before = actor.getSnapshot();
  let buffered: InspectionEvent[] = [];
  return (event) => {
    const isTick = 'event' in event && event.event.type === 'tick';
    if (isTick || buffered.length > 0) buffered.push(event);
    else forward(event);
    if (event.type !== '@xstate.snapshot') return;

    const [now, events] = [actor.getSnapshot(), buffered];
    const isIdle =
      now.matches(before.value) &&
      events.every((each) => !('event' in each) || each.event.type === 'tick');
    [before, buffered] = [now, []];
    if (!isIdle) for (const each of events) forward(each);
  };
}
