import type { GameEffect } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { GameModule, GameOptions } from './session.ts';
import { useSession } from './use-session.ts';

export interface Game<State, Move, Effect> {
  /** Read it with `useSelector` from `@xstate/react`, and send it any event. */
  actor: GameActor<State, Move, Effect>;
  /** Plays a move, and says whether it was legal. */
  play: (move: Move) => boolean;
  /** What the player should be told: a damaged save, say, or a malformed move. */
  notices: readonly string[];
}

/** Runs a game's machine for a board of your own. Bad options throw `InputError`. */
export function useGame<State, Move, Config, Effect extends GameEffect>(
  game: GameModule<State, Move, Config, Effect>,
  options: GameOptions<Config> = {},
): Game<State, Move, Effect> {
  const session = useSession(game, options);
  const notices = useStore(session.notices, (state) => state.notices);
  return useMemo(
    () => ({ actor: session.actor, play: (move) => session.play(move), notices }),
    [session, notices],
  );
}
