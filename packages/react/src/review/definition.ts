import type { GameRecord } from '@games/core';
import type { Evaluate, Mistake } from '@games/core/review';
import type { ReactNode } from 'react';
import type { Translate } from '../i18n/translate.ts';

/** A mistake, with the state in which it was made. */
export interface ReviewMoment<State = unknown, Move = unknown> extends Mistake<Move> {
  state: State;
}

/** One of a moment's two moves. */
export interface MoveView {
  text: string;
  /** What a screen reader adds, for what only the board shows. */
  spoken?: string;
  /** An arrow through these points, or a spot at a single one. The square board is 1 across. */
  path?: [x: number, y: number][];
  /** Is shown on the spot, 1em square, and `size` of the board across. */
  piece?: { node: ReactNode; size: number };
}

export interface MomentView {
  /** What the mistake cost, in the game's own terms. */
  cost: string;
  played: MoveView;
  best: MoveView;
}

/** The exports of a game's `review` module. Only `evaluate` is needed. */
export interface ReviewDefinition<State = unknown, Move = unknown> {
  evaluate: Evaluate<State, Move>;
  /** Starts a worker that calls `serveReview`. Without one, the review runs on the page. */
  startWorker?: () => Worker;
  /** By default a moment has its two moves as text, and its cost as a number. */
  describe?: (t: Translate, moment: ReviewMoment<State, Move>) => MomentView;
  /** Says what all the game's mistakes cost together. */
  describeTotal?: (t: Translate, cost: number) => string;
}

export interface ReviewResult {
  record: GameRecord;
  /** From 0 to 100. */
  accuracy: number;
  /** Their figures do not compare. */
  judge: 'bot' | 'expert';
}

/** An app's say in the review. */
export interface ReviewOptions {
  /** Opens it with no press, also in a `readOnly` game. */
  open?: boolean;
  onClose?: () => void;
  /** Called when a whole game has been judged. */
  onDone?: (result: ReviewResult) => void;
  /**
   * Offers `Try again from here` where the game cannot go back in place: it is `readOnly`, can still
   * be played on, or has `undo` or `newGame` off. It gets the assisted record up to that moment.
   */
  onTryAgain?: (record: GameRecord) => void;
}
