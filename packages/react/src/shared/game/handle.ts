import type { GameRecord } from '@games/core';
import { presentOf } from '@games/core/kit';
import type { Session } from './session.ts';

/** What an app can do to a game, through its `ref` or from `useGame`. */
export interface GameHandle<Move = unknown, Config = unknown> {
  /** Plays a move, and says whether it was played at once. */
  play: (move: Move) => boolean;
  undo: () => void;
  /** Starts a game, by default with a new seed and the same config. */
  restart: (options?: { seed?: string; config?: Partial<Config> }) => void;
  getRecord: () => GameRecord<Move, Config>;
}

export function handleOf<Move, Config>(
  session: Session<unknown, Move, Config>,
): GameHandle<Move, Config> {
  const { actor } = session;
  return {
    play: (move) => session.play(move),
    undo() {
      actor.send({ type: 'undo' });
    },
    restart({ seed, config } = {}) {
      actor.send({ type: 'restart', seed, config });
    },
    getRecord() {
      return presentOf(actor.getSnapshot().context).record as GameRecord<Move, Config>;
    },
  };
}
