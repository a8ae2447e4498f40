import type { GameEffect } from '@games/core';
import { useMemo, useState } from 'react';
import { fingerprint } from '../fingerprint.ts';
import { useLatest } from '../use-latest.ts';
import { useLayoutEffect } from '../use-layout-effect.ts';
import type { SessionOptions } from './options.ts';
import { isRecordOf, report } from './reports.ts';
import { openSession, type GameModule, type Session, type Stores } from './session.ts';
import { useInspection } from './use-inspection.ts';

/** Runs a game while the component is mounted. Options that differ in value start another. */
export function useSession<State, Move, Config, Effect extends GameEffect>(
  game: GameModule<State, Move, Config, Effect>,
  options: SessionOptions<Config, Move>,
): Session<State, Move, Config, Effect> {
  const { seed, config = {}, record, storageKey, mode, saveAs } = options;
  const recordText = useMemo(() => fingerprint(record), [record]);
  const { rules } = game;
  const identity = JSON.stringify([rules.id, rules.parseConfig(config), storageKey, mode, saveAs]);
  const [memory] = useState((): Stores => new Map());

  const open = () => ({
    identity,
    recordText,
    seed,
    mode,
    session: openSession(game, options, memory),
  });
  const [held, hold] = useState(open);
  /** With no storage to wait in, the games of other modes wait here. */
  const [waiting, setWaiting] = useState<(typeof held)[]>([]);
  const isAsked = (each: typeof held): boolean =>
    each.identity === identity && each.recordText === recordText;

  if (held.mode !== mode && storageKey === undefined) {
    setWaiting([held, ...waiting.filter((each) => each.mode !== held.mode)]);
    hold(waiting.find(isAsked) ?? open());
  } else if (!isAsked(held)) {
    // A parent that keeps the record in its state hands back the one that `onMove` just gave it.
    const isEcho = held.identity === identity && isRecordOf(held.session, recordText);
    hold(isEcho ? { ...held, recordText } : open());
  } else if (!Object.is(held.seed, seed)) {
    // A parent that keeps the seed in its state hands back the one that `New game` just chose.
    const isInPlay = seed === held.session.actor.getSnapshot().context.record.seed;
    hold(isInPlay ? { ...held, seed } : open());
  }

  const { session } = held;
  useLayoutEffect(() => session.attach(), [session]);
  const latest = useLatest(options);
  useLayoutEffect(() => report(session, latest), [session, latest]);
  useInspection(session.actor, options.inspect);
  return session;
}
