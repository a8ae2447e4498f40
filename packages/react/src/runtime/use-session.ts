import type { GameContext, GameRecord, Rules, Status } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { useEffect, useMemo, useRef, useState } from 'react';
import { toObserver, type AnyStateMachine, type InspectionEvent, type Observer } from 'xstate';
import { useLatest, useLayoutEffect } from '../hooks.ts';
import { combineCleanups } from '../listeners.ts';
import { createSession } from './create-session.ts';
import { listenTo } from './game-events.ts';
import type { Session, SessionOptions, Stores } from './session.ts';

export interface GameResult<Move = unknown, Config = unknown> {
  score: number;
  status: Status;
  record: GameRecord<Move, Config>;
}

export interface MoveResult<Move = unknown, Config = unknown> extends GameResult<Move, Config> {
  move: Move;
}

export interface GameOptions<Config = unknown, Move = unknown> {
  /** Any text. The same seed and moves give the same game. Random if left out. */
  seed?: string;
  config?: Partial<Config>;
  /** A game to resume or show, in place of `seed` and `config`. It is not saved. */
  record?: unknown;
  /** Pins new games to this version of the rules. They get the latest if it is left out. */
  version?: number;
  /** The prefix of the localStorage keys for saves and scores. Nothing is stored without one. */
  storageKey?: string;
  /** With `config`: saves the game apart from others that have the same config and seed. */
  saveAs?: string;
  /** XState's inspection observer. It sees the game's actor alone. */
  inspect?: Observer<InspectionEvent> | Inspect;
  /** Called as each move is played or redone, before its effects are shown. */
  onMove?: (result: MoveResult<Move, Config>) => void;
  /** Called when play ends the game, and again if it is played on to another end. */
  onGameOver?: (result: GameResult<Move, Config>) => void;
}

type Inspect = (event: InspectionEvent) => void;

/** Equal for equal values. It takes any value, since it runs before they are checked. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (error) {
    return String(error);
  }
}

/** Apps often hold a missing value as `null`. */
export const withoutNulls = <Props extends object>(props: Props): Props =>
  Object.fromEntries(Object.entries(props).filter(([, value]) => value !== null)) as Props;

/** The record that the app was last given. A clocked game has ticked on since. */
const lastReported = new WeakMap<Session, GameRecord>();

/** Runs a game while the component is mounted. Options that differ in value start another. */
export function useSession(
  game: { rules: Rules; machine: AnyStateMachine },
  options: GameOptions & SessionOptions,
): Session {
  const { seed, config = {}, record, version, storageKey, mode, saveAs } = options;
  const recordText = useMemo(() => fingerprint(record), [record]);
  const { rules } = game;
  const identity = JSON.stringify([
    rules.id,
    rules.parseConfig(config),
    version,
    storageKey,
    mode,
    saveAs,
  ]);
  const [memory] = useState((): Stores => new Map());
  const open = () => ({
    identity,
    recordText,
    seed,
    mode,
    session: createSession(game, options, memory),
  });

  const [current, setCurrent] = useState(open);
  /** With no storage, the games of the other modes are kept here. */
  const [others, setOthers] = useState<(typeof current)[]>([]);
  const isRequested = (each: typeof current): boolean =>
    each.identity === identity && each.recordText === recordText;
  const { session } = current;

  if (current.mode !== mode && storageKey === undefined) {
    setOthers([current, ...others.filter((each) => each.mode !== current.mode)]);
    setCurrent(others.find(isRequested) ?? open());
  } else if (!isRequested(current)) {
    // A parent that keeps the record in its state passes back the one that `onMove` just gave it.
    const reported = current.identity === identity && lastReported.get(session);
    setCurrent(
      reported && recordText === fingerprint(reported) ? { ...current, recordText } : open(),
    );
  } else if (!Object.is(current.seed, seed)) {
    // A parent that keeps the seed in its state passes back the one that `New game` just chose.
    const isInPlay = seed === session.actor.getSnapshot().context.record.seed;
    setCurrent(isInPlay ? { ...current, seed } : open());
  }

  const latest = useLatest(options);
  useLayoutEffect(
    () => combineCleanups(session.mount(), reportPlay(session, latest)),
    [session, latest],
  );
  useInspection(session.actor, options.inspect);
  return session;
}

/** Calls `onMove` and `onGameOver` for what is played, and not for what is opened or replayed. */
function reportPlay(session: Session, options: { readonly current: GameOptions }): () => void {
  const { rules, actor } = session;
  /** The end that play has reached, until it is reported. */
  let end: GameContext | undefined;

  function resultOf({ state, record }: GameContext): GameResult {
    lastReported.set(session, record);
    return { score: rules.score(state), status: rules.status(state), record };
  }

  // An end that is cut short, by a new game say, was reached all the same.
  function reportEnd(): void {
    const reached = end;
    end = undefined;
    if (reached) options.current.onGameOver?.(resultOf(reached));
  }

  const unsubscribe = listenTo(actor, {
    moved({ move, isReplay }) {
      reportEnd();
      if (!isReplay) options.current.onMove?.({ move, ...resultOf(actor.getSnapshot().context) });
    },
    ended({ isReplay }) {
      if (!isReplay) end = actor.getSnapshot().context;
    },
    // The record may be marked as assisted while the end is being shown.
    snapshot: ({ context }) => (end &&= context),
    replaced: reportEnd,
    endShown: reportEnd,
  });
  return combineCleanups(unsubscribe, reportEnd);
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
