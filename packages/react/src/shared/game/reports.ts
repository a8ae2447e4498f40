import type { GameContext, GameRecord, Status } from '@games/core';
import { fingerprint } from '../fingerprint.ts';
import { together } from '../listeners.ts';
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
export const isRecordOf = ({ actor }: Pick<Session, 'actor'>, recordText: string): boolean =>
  latest.has(actor) && recordText === fingerprint(latest.get(actor));

/** The causes that are play, and not a load, an undo or a look at the past. */
export const PLAY: readonly GameContext['cause'][] = ['move', 'tick', 'redo'];

/** Tells the app what is played, and nothing of a game that is opened or wound back. */
export function report<Move, Config>(
  { rules, actor }: Session<unknown, Move, Config>,
  listeners: { readonly current: Listeners<Config, Move> },
): () => void {
  /** The end that play has reached, until it has been shown. */
  let end: GameContext | undefined;

  function resultOf({ state, record }: GameContext): GameResult<Move, Config> {
    latest.set(actor, record);
    const status = rules.status(state);
    return { score: rules.score(state), status, record: record as GameRecord<Move, Config> };
  }

  function reportEnd(): void {
    const reached = end;
    end = undefined;
    if (reached) listeners.current.onGameOver?.(resultOf(reached));
  }

  const stopWatching = watch(actor, (snapshot, before) => {
    const { context } = snapshot;
    if (context.state !== before.context.state) {
      // An end that is cut short, by a new game say, was reached all the same.
      reportEnd();
      if (!PLAY.includes(context.cause) || context.present) return;
      // A step through the past may lead up to an end that has been told.
      const isTold = before.context.present !== null && context.abandoned === null;
      if (isTold) return;
      if (rules.status(context.state) !== 'playing') end = context;
      for (const [, move] of context.record.moves.slice(before.context.record.moves.length)) {
        listeners.current.onMove?.({ move, ...resultOf(context) });
      }
    }
    // The record may have been marked as assisted since.
    if (end) end = context;
    if (snapshot.matches('game-over')) reportEnd();
  });
  return together(stopWatching, reportEnd);
}
