import type { Rules, Step } from '@games/core';
import { boardName, readChoice } from '@games/core/kit';
import { drawPosition, parseConfig } from './config.ts';
import * as descent from './descent/rules.ts';
import { isDescent } from './descent/rules.ts';
import * as race from './race.ts';
import type { Config, Effect, Move, State } from './types.ts';
import { VERSION } from './versions.ts';

// `Effect` lists only a race's, since a longer union would break an app's exhaustive `switch`.
type DigStep = Step<State, Effect>;

export const rules: Rules<State, Move, Config, Effect> = {
  id: 'dig',
  version: VERSION,
  parseConfig,
  parseMove: (input) => readChoice('move', input, race.MOVES),
  start: (config, seed, version = VERSION) =>
    config.mode ? descent.start(seed, version) : race.start(config, seed, version),
  play: (state, move) =>
    isDescent(state) ? (descent.play(state, move) as DigStep | undefined) : race.play(state, move),
  tick: (state) => (isDescent(state) ? (descent.tick(state) as DigStep) : race.tick(state)),
  moves: (state) => race.MOVES.filter((move) => rules.play(state, move)),
  status: (state) => (isDescent(state) ? (state.lives ? 'playing' : 'lost') : race.status(state)),
  score: (state) => (isDescent(state) ? state.depth : race.millisecondsOf(state.time ?? 0)),
  ranking({ mode, difficulty, board, limit }, version = VERSION) {
    // Descent is the same in every version.
    if (mode) return { board: 'dig-descent', best: 'highest' };
    return board === undefined && limit === undefined
      ? { board: boardName(`dig-${difficulty}`, version), best: 'lowest' }
      : undefined;
  },
  draw: drawPosition,
};
