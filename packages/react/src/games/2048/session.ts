import type { Effect, machine, Move, State } from '@games/2048';
import type { GameContext } from '@games/core';
import type { GameSession } from '../../kit/index.ts';

export type Session2048 = GameSession<typeof machine>;
export type Context2048 = GameContext<State, Move, Effect>;

export interface Props2048 {
  session: Session2048;
}
