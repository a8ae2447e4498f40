import type { GameEffect, Rules } from '@games/core';
import { mismatch, type GameActor } from '@games/core/kit';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { withoutNulls } from '../host/check-props.ts';
import { english } from '../words/translate.ts';
import { handleOf, type GameHandle } from './handle.ts';
import type { GameOptions } from './options.ts';
import type { GameModule, Session } from './session.ts';
import { useSession } from './use-session.ts';

export interface Game<State, Move, Effect, Config = unknown> extends GameHandle<Move, Config> {
  /** Read it with `useSelector` from `@xstate/react`, and send it any event. */
  actor: GameActor<State, Move, Effect>;
  /** What the player should be told: a damaged save, say. A bare board shows these itself. */
  notices: readonly string[];
}

// A bare board needs all that serves the actor, which is no part of the interface.
const sessions = new WeakMap<object, Session>();

/** Runs a game's machine, for a bare board or one of your own. Bad options throw `InputError`. */
export function useGame<State, Move, Config, Effect extends GameEffect>(
  game: GameModule<State, Move, Config, Effect>,
  options: GameOptions<Config, Move> = {},
): Game<State, Move, Effect, Config> {
  const session = useSession(game, withoutNulls(options));
  const notices = useStore(session.notices, (state) => state.notices);
  return useMemo(() => {
    sessions.set(session.actor, session);
    return {
      ...handleOf(session),
      actor: session.actor,
      notices: notices.map((notice) => notice(english)),
    };
  }, [session, notices]);
}

/** Throws `InputError` unless `game` came from `useGame` with these rules. */
export function sessionOf<State, Move, Config, Effect extends GameEffect>(
  game: { actor: object } | undefined,
  rules: Rules<State, Move, Config, Effect>,
): Session<State, Move, Config, Effect> {
  const session = game && sessions.get(game.actor);
  if (session?.rules.id !== rules.id)
    throw mismatch('game', `what useGame gives for ${rules.id}`, game);
  return session as Session<State, Move, Config, Effect>;
}
