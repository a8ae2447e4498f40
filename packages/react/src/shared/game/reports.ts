import type { GameContext, GameRecord, Status } from '@games/core';
import type { Session } from './session.ts';
import { watch } from './watch.ts';

export interface GameResult<Move = unknown, Config = unknown> {
  score: number;
  status: Status;
  record: GameRecord<Move, Config>;
}

export interface MoveResult<Move = unknown, Config = unknown> extends GameResult<Move, Config> {
  move: Move;
}

export interface Listeners<Config = unknown, Move = unknown> {
  /** Called as each move is played or redone, before its effects are shown. */
  onMove?: (result: MoveResult<Move, Config>) => void;
  /** Called when play ends the game, and again if it is played on to another end. */
  onGameOver?: (result: GameResult<Move, Config>) => void;
}

const latest = new WeakMap<object, GameRecord>();

/** Whether this is the record that the app was last given. A clocked game has ticked on since. */
export const isRecordOf = ({ actor }: Pick<Session, 'actor'>, record: unknown): boolean =>
  record !== undefined && record === latest.get(actor);

const PLAY: GameContext['cause'][] = ['move', 'tick', 'redo'];

/** Tells the app what is played, and nothing of a game that is opened or wound back. */
export function report<Move, Config>(
  { rules, actor }: Session<unknown, Move, Config>,
  listeners: { readonly current: Listeners<Config, Move> },
): () => void {
  // Watching the last chain again leads to the same end.
  let ended = actor.getSnapshot().matches('game-over') && actor.getSnapshot().context.state;

  return watch(actor, (snapshot, before) => {
    const { state, record, cause, present } = snapshot.context;
    if (!PLAY.includes(cause) || present) return;
    const result = (): GameResult<Move, Config> => {
      latest.set(actor, record);
      const status = rules.status(state);
      return { score: rules.score(state), status, record: record as GameRecord<Move, Config> };
    };

    for (const [, move] of record.moves.slice(before.context.record.moves.length)) {
      listeners.current.onMove?.({ move, ...result() });
    }
    if (snapshot.matches('game-over') && state !== ended) {
      ended = state;
      listeners.current.onGameOver?.(result());
    }
  });
}
