import type { Config, Effect, Move, State } from '@games/2048';
import type { GameContext } from '@games/core';
import type { Session } from '../shared/game/session.ts';

export type Session2048 = Session<State, Move, Config, Effect>;
export type Context2048 = GameContext<State, Move, Effect>;

export interface Props2048 {
  session: Session2048;
}
