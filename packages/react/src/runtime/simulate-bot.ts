import type { Rules } from '@games/core';

/** A bot that has had nothing to do for ten seconds has given up. */
const MAX_IDLE_TICKS = 600;

export type Bot<State = unknown, Move = unknown> = (state: State) => Move | undefined;

/** A position to start from, or nothing to go on from the last answer. */
export interface BotRequest<State = unknown> {
  state?: State;
}

/** A move, and the ticks to wait before it. One with no move is the last. */
export interface BotAnswer<Move = unknown> {
  wait: number;
  move?: Move;
}

/**
 * Lets a bot play a copy of the game, one move for each request, so that it can run ahead of a
 * clocked game. Asking it at every tick would make the game depend on the speed of the search.
 */
export function simulateBot<State, Move>(
  rules: Rules<State, Move>,
  bot: Bot<State, Move>,
): (request: BotRequest<State>) => BotAnswer<Move> {
  let state: State;
  return (request) => {
    state = request.state ?? state;
    for (let wait = 0; ; wait++) {
      const move = bot(state);
      const step = move === undefined ? undefined : rules.play(state, move);
      if (step) {
        ({ state } = step);
        return { wait, move };
      }
      if (!rules.tick || rules.status(state) !== 'playing' || wait === MAX_IDLE_TICKS) {
        return { wait };
      }
      ({ state } = rules.tick(state));
    }
  };
}

/** Answers the page's requests. It is all that a bot's worker needs to call. */
export function serveBot<State, Move>(rules: Rules<State, Move>, bot: Bot<State, Move>): void {
  const answer = simulateBot(rules, bot);
  onmessage = ({ data }: MessageEvent<BotRequest<State>>) => {
    postMessage(answer(data));
  };
}
