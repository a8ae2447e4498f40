import type { Rules, Status, Step } from '@games/core';
import { Random, readChoice } from '@games/core/kit';
import { drawBoard, parseConfig, ranking, readBoard } from './config.ts';
import { slide } from './slide.ts';
import type { Config, Direction, Effect, Move, State } from './types.ts';

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];
const MOVES: readonly Move[] = [...DIRECTIONS, 'continue'];

const isDirection = (move: Move): move is Direction => DIRECTIONS.includes(move as Direction);

/**
 * Puts new tiles on free cells, while there are any: a 2, then a 4, and so on. One time in ten a
 * tile's value is doubled.
 *
 * @param cells Is changed in place.
 */
export function addTiles(cells: number[], random: Random, count = 1): Effect[] {
  const free: number[] = [];
  cells.forEach((value, cell) => {
    if (value === 0) free.push(cell);
  });
  const added: Effect[] = [];
  while (added.length < count && free.length > 0) {
    const cell = random.pick(free);
    const value = (random.below(10) === 0 ? 4 : 2) << added.length;
    cells[cell] = value;
    free.splice(free.indexOf(cell), 1);
    added.push({ type: 'spawn', cell, value });
  }
  return added;
}

function openingCells(size: number, random: Random): number[] {
  const cells = Array.from({ length: size * size }, () => 0);
  for (let dealt = 0; dealt < 2; dealt++) addTiles(cells, random);
  return cells;
}

function start({ board, limit, ...terms }: Config, seed: string): State {
  const random = Random.fromSeed(seed);
  const cells = board === undefined ? openingCells(terms.size, random) : readBoard(board).cells;
  return {
    ...terms,
    ...(limit && { left: limit }),
    cells,
    score: 0,
    continued: false,
    random: random.state,
  };
}

function isWon({ cells, goal, continued }: State): boolean {
  return !continued && cells.some((value) => value >= goal);
}

function play(state: State, move: Move): Step<State, Effect> | undefined {
  if (state.left === 0) return undefined;
  if (isWon(state)) {
    return move === 'continue' ? { state: { ...state, continued: true }, effects: [] } : undefined;
  }
  if (!isDirection(move)) return undefined;

  const slid = slide(state.cells, state.size, move);
  if (!slid) return undefined;
  const { cells, paths, merges } = slid;
  const random = new Random(state.random);
  const effects: Effect[] = [
    { type: 'slide', direction: move, paths },
    ...merges.map(({ cell, value }): Effect => ({ type: 'merge', cell, value })),
    ...addTiles(cells, random, state.spawns),
  ];

  const score = merges.reduce((sum, { value }) => sum + value, state.score);
  const next = { ...state, cells, score, random: random.state };
  return { state: state.left ? { ...next, left: state.left - 1 } : next, effects };
}

function moves(state: State): Move[] {
  if (state.left === 0) return [];
  if (isWon(state)) return ['continue'];
  return DIRECTIONS.filter((direction) => slide(state.cells, state.size, direction));
}

function status(state: State): Status {
  if (isWon(state) || state.left === 0) return 'won';
  return state.cells.includes(0) || moves(state).length > 0 ? 'playing' : 'lost';
}

export const rules: Rules<State, Move, Config, Effect> = {
  id: '2048',
  version: 1,
  parseConfig,
  parseMove: (input) => readChoice('move', input, MOVES),
  start,
  play,
  moves,
  status,
  score: (state) => state.score,
  ranking,
  draw: drawBoard,
};
