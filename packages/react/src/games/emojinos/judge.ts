// Apart from review.tsx, so that its worker loads no React.
import type { Evaluate } from '@games/core/review';
import type { Move, State } from '@games/emojinos';
import { evaluate as evaluateAny } from '@games/emojinos/bot';

/** The moves of a duel's bot are not the player's to answer for. */
export const evaluate: Evaluate<State, Move> = (state) =>
  state.strength && state.turn === 1 ? [] : evaluateAny(state);
