import type { GameEffect } from '@games/core';
import { useLayoutEffect, useMemo, useState } from 'react';
import { openSession, type GameModule, type GameOptions, type Session } from './session.ts';
import { useInspection } from './use-inspection.ts';

/** Runs a game while the component is mounted. Options that differ in value start another. */
export function useSession<State, Move, Config, Effect extends GameEffect>(
  game: GameModule<State, Move, Config, Effect>,
  options: GameOptions<Config>,
): Session<State, Move, Config, Effect> {
  const { seed, config = {}, record, storageKey } = options;
  const recordText = useMemo(() => JSON.stringify(record), [record]);
  const { rules } = game;
  const identity = JSON.stringify([rules.id, rules.parseConfig(config), storageKey]);

  const open = () => ({ identity, recordText, seed, session: openSession(game, options) });
  const [held, hold] = useState(open);
  if (held.identity !== identity || held.recordText !== recordText) {
    hold(open());
  } else if (!Object.is(held.seed, seed)) {
    // A parent that keeps the seed in its state hands back the one that `New game` just chose.
    const isInPlay = seed === held.session.actor.getSnapshot().context.record.seed;
    hold(isInPlay ? { ...held, seed } : open());
  }

  const { session } = held;
  useLayoutEffect(() => session.attach(), [session]);
  useInspection(session.actor, options.inspect);
  return session;
}
