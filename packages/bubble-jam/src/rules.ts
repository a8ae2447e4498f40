import type { Ranking, Rules, Step } from '@games/core';
import { FULL_TURN } from './angle.ts';
import { fire, MOST_SHOTS, swap } from './cannon.ts';
import { parseConfig, parseMove } from './config.ts';
import { revise } from './draft.ts';
import { cellsOf, writeLanes } from './notation.ts';
import { start } from './start.ts';
import { tick } from './tick.ts';
import type { Config, Effect, Move, State } from './types.ts';

/** Three degrees apart, which is less than the farthest bubble is wide. */
const FAN = Array.from({ length: FULL_TURN / 30 }, (_, index) => index * 30);

const isLegal = (state: State, move: Move): boolean =>
  state.status === 'playing' && (move === 'swap' || state.shots.length < MOST_SHOTS);

function play(state: State, move: Move): Step<State, Effect> | undefined {
  if (!isLegal(state, move)) return undefined;
  return revise(state, (draft) => {
    if (move === 'swap') swap(draft);
    else fire(draft, move.shoot);
  });
}

function ranking({ mode, level, board, ammo }: Config): Ranking | undefined {
  if (board !== undefined || ammo !== undefined) return undefined;
  return { board: `bubble-jam-${mode}${level ? `-${level}` : ''}`, best: 'highest' };
}

export const rules: Required<Rules<State, Move, Config, Effect>> = {
  id: 'bubble-jam',
  version: 1,
  parseConfig,
  parseMove,
  start,
  play,
  tick: (state) => (state.status === 'playing' ? revise(state, tick) : { state, effects: [] }),
  moves: (state) =>
    [...FAN.map((shoot) => ({ shoot })), 'swap' as const].filter((move) => isLegal(state, move)),
  status: ({ status }) => status,
  score: ({ score }) => score,
  ranking,
  draw: ({ lanes }) => writeLanes(lanes.map(cellsOf)),
};
