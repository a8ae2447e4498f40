import type { Rules, Status, Step } from '@games/core';
import { Random, readChoice } from '@games/core/kit';
import { drawBoard, parseConfig, ranking, readBoard } from './config.ts';
import { slide } from './slide.ts';
import type { Config, Direction, Effect, Move, State, Tile } from './types.ts';

export const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];
const MOVES: readonly Move[] = [...DIRECTIONS, 'continue'];

const isDirection = (move: Move): move is Direction => DIRECTIONS.includes(move as Direction);

/** Chooses the next tile: on any free cell, and a 4 one time in ten. */
function spawn(cells: readonly number[], random: Random): Tile {
  const free: number[] = [];
  cells.forEach((value, cell) => {
    if (value === 0) free.push(cell);
  });
  return { cell: random.pick(free), value: random.below(10) === 0 ? 4 : 2 };
}

function openingCells(size: number, random: Random): number[] {
  const cells = Array.from({ length: size * size }, () => 0);
  for (let dealt = 0; dealt < 2; dealt++) {
    const { cell, value } = spawn(cells, random);
    cells[cell] = value;
  }
  return cells;
}

function start({ size, goal, board }: Config, seed: string): State {
  const random = Random.fromSeed(seed);
  const cells = board === undefined ? openingCells(size, random) : readBoard(board).cells;
  return { size, goal, cells, score: 0, continued: false, random: random.state };
}

function isWon({ cells, goal, continued }: State): boolean {
  return !continued && cells.some((value) => value >= goal);
}

function play(state: State, move: Move): Step<State, Effect> | undefined {
  if (isWon(state)) {
    return move === 'continue' ? { state: { ...state, continued: true }, effects: [] } : undefined;
  }
  if (!isDirection(move)) return undefined;

  const slid = slide(state.cells, state.size, move);
  if (!slid) return undefined;
  const { cells, paths, merges } = slid;
  const random = new Random(state.random);
  const tile = spawn(cells, random);
  cells[tile.cell] = tile.value;

  const score = merges.reduce((sum, { value }) => sum + value, state.score);
  return {
    state: { ...state, cells, score, random: random.state },
    effects: [
      { type: 'slide', direction: move, paths },
      ...merges.map(({ cell, value }): Effect => ({ type: 'merge', cell, value })),
      { type: 'spawn', cell: tile.cell, value: tile.value },
    ],
  };
}

function moves(state: State): Move[] {
  if (isWon(state)) return ['continue'];
  return DIRECTIONS.filter((direction) => slide(state.cells, state.size, direction));
}

function status(state: State): Status {
  if (isWon(state)) return 'won';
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
