import type { Rules } from '@games/core';
import { readChoice } from '@games/core/kit';
import { parseConfig } from './config.ts';
import { generate } from './generate.ts';
import { drawPosition, readPosition } from './notation.ts';
import { millisecondsOf } from './pace.ts';
import { arrive, isFinished, MOVES, play, rest, tick } from './race.ts';
import type { Config, Effect, Move, State } from './types.ts';

function start({ difficulty, board }: Config, seed: string): State {
  const position = board === undefined ? generate(difficulty, seed) : readPosition(board);
  const state = { ...position, action: null, time: null, powers: { drill: 0, shield: 0 } };
  // A player who is written in the air has landed by the time that the race begins.
  return { ...rest(arrive(state).state), time: null };
}

export const rules: Rules<State, Move, Config, Effect> = {
  id: 'dig',
  version: 1,
  parseConfig,
  parseMove: (input) => readChoice('move', input, MOVES),
  start,
  play,
  tick,
  moves: (state) => MOVES.filter((move) => play(state, move)),
  status: (state) => (isFinished(state) ? 'won' : 'playing'),
  score: ({ time }) => millisecondsOf(time ?? 0),
  ranking: ({ difficulty, board }) =>
    board === undefined ? { board: `dig-${difficulty}`, best: 'lowest' } : undefined,
  draw: drawPosition,
};
