import type { Rules } from '@games/core';

/** A bot that has had nothing to do for ten seconds has given up. */
const MOST_TICKS_IDLE = 600;

export type Bot<State = unknown, Move = unknown> = (state: State) => Move | undefined;

/** A move, and the ticks to wait before it. One with no move is the bot's last word. */
export interface Advice<Move = unknown> {
  wait: number;
  move?: Move;
}

/** A position to start from, or nothing to go on from the last advice. */
export interface Question<State = unknown> {
  state?: State;
}

/**
 * Lets a bot play a copy of the game, a move for each question. It can so run ahead of a clocked
 * game, whose ticks do not wait. The bot itself sees only the position that it is to move in.
 */
export function foresee<State, Move>(
  rules: Rules<State, Move>,
  bot: Bot<State, Move>,
): (question: Question<State>) => Advice<Move> {
  let state: State;
  return (question) => {
    state = question.state ?? state;
    for (let wait = 0; ; wait++) {
      const move = bot(state);
      const step = move === undefined ? undefined : rules.play(state, move);
      if (step) {
        ({ state } = step);
        return { wait, move };
      }
      if (!rules.tick || rules.status(state) !== 'playing' || wait === MOST_TICKS_IDLE) {
        return { wait };
      }
      ({ state } = rules.tick(state));
    }
  };
}
