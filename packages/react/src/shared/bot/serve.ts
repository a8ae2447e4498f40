import type { Rules } from '@games/core';
import { foresee, type Bot, type Question } from './foresight.ts';

/** All that a bot's worker does. */
export function serve<State, Move>(rules: Rules<State, Move>, bot: Bot<State, Move>): void {
  const answer = foresee(rules, bot);
  onmessage = ({ data }: MessageEvent<Question<State>>) => {
    postMessage(answer(data));
  };
}
