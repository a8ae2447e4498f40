import type { Rules } from '@games/core';
import * as kit from '@games/core/kit';

export const LANES = 5;
/** The ticks that an apple takes to fall. */
export const FALL = 100;
export const LIVES = 3;

export interface Config {
  /** One row of five cells: `U` for the basket, and `.` for the others. */
  board?: string;
}

export interface State {
  random: kit.RandomState;
  time: number;
  basket: number;
  /** The lowest first. */
  apples: { lane: number; landsAt: number }[];
  nextAt: number;
  caught: number;
  lives: number;
}

export type Move = 'left' | 'right';
export interface Effect {
  type: 'catch' | 'miss';
}

const STEPS = { left: -1, right: 1 };

const isLegal = ({ basket, lives }: State, move: Move): boolean =>
  lives > 0 && basket + STEPS[move] >= 0 && basket + STEPS[move] < LANES;

function readBasket(input: unknown): number {
  const cells = kit.readGrid('config.board', kit.readText('config.board', input, 100)).flat();
  if (cells.toSorted().join('') === '....U') return cells.indexOf('U');
  throw kit.mismatch('config.board', 'one "U" and four "."', input);
}

const draw = ({ basket }: Pick<State, 'basket'>): string =>
  kit.drawGrid([Array.from({ length: LANES }, (_, lane) => (lane === basket ? 'U' : '.'))]);

/** Each catch brings the next apple sooner, until no one can keep up. */
function drop(state: State): State {
  const random = new kit.Random(state.random);
  const apple = { lane: random.below(LANES), landsAt: state.time + FALL };
  const nextAt = state.time + Math.max(60 - state.caught, 1);
  return { ...state, random: random.state, apples: [...state.apples, apple], nextAt };
}

export const rules: Rules<State, Move, Config, Effect> = {
  id: 'catch',
  version: 1,
  parseConfig(input = {}) {
    const { board } = kit.readObject('config', input, ['board']);
    return board === undefined ? {} : { board: draw({ basket: readBasket(board) }) };
  },
  parseMove: (input) => kit.readChoice('move', input, ['left', 'right']),
  start: ({ board }, seed) =>
    drop({
      random: kit.Random.fromSeed(seed).state,
      time: 0,
      basket: board ? readBasket(board) : 2,
      apples: [],
      nextAt: 0,
      caught: 0,
      lives: LIVES,
    }),
  play: (state, move) =>
    isLegal(state, move)
      ? { state: { ...state, basket: state.basket + STEPS[move] }, effects: [] }
      : undefined,
  tick(before) {
    if (before.lives === 0) return { state: before, effects: [] };
    const later = { ...before, time: before.time + 1 };
    const state = later.time === later.nextAt ? drop(later) : later;
    const [lowest, ...apples] = state.apples;
    if (lowest?.landsAt !== state.time) return { state, effects: [] };
    return lowest.lane === state.basket
      ? { state: { ...state, apples, caught: state.caught + 1 }, effects: [{ type: 'catch' }] }
      : { state: { ...state, apples, lives: state.lives - 1 }, effects: [{ type: 'miss' }] };
  },
  moves: (state) => (['left', 'right'] as const).filter((move) => isLegal(state, move)),
  status: ({ lives }) => (lives > 0 ? 'playing' : 'lost'),
  score: ({ caught }) => caught,
  ranking: ({ board }) => (board ? undefined : { board: 'catch', best: 'highest' }),
  draw,
};

/** Steps toward the lowest apple ten times a second, so as to arrive just in time. */
export function bot({ apples: [lowest], basket, time }: State): Move | undefined {
  if (!lowest || lowest.lane === basket) return undefined;
  const distance = Math.abs(lowest.lane - basket);
  if (lowest.landsAt - time !== 6 * distance) return undefined;
  return lowest.lane < basket ? 'left' : 'right';
}
