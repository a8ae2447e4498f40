import type { GameContext } from '@games/core';
import { PLAY } from '../game/reports.ts';

interface Moment {
  context: Pick<GameContext, 'cause' | 'state'>;
  matches(state: 'game-over'): boolean;
}

/** Whether play brought the game here. A load, an undo and a look at the past make no sound. */
export const isPlayed = ({ context: { cause } }: Moment): boolean => PLAY.includes(cause);

export const hasJustEnded = (snapshot: Moment, before: Moment): boolean =>
  isPlayed(snapshot) &&
  snapshot.matches('game-over') &&
  (!before.matches('game-over') || snapshot.context.state !== before.context.state);
