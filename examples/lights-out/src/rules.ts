import type { Rules } from '@games/core';
import * as kit from '@games/core/kit';

export const SIZE = 5;
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

export interface Config {
  /** Rows of `O` for a light that is on, and `.` for one that is off. */
  board?: string;
}

export interface State {
  lights: boolean[];
  presses: number;
}

/** A cell, in reading order. */
export type Move = number;

const distance = (a: Move, b: Move): number =>
  Math.abs((a % SIZE) - (b % SIZE)) + Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));

export const pressed = (lights: boolean[], move: Move): boolean[] =>
  lights.map((isOn, cell) => (distance(cell, move) <= 1 ? !isOn : isOn));

/** Pressing the same cells again solves it. */
function scrambled(seed: string): boolean[] {
  const random = kit.Random.fromSeed(seed);
  const presses = Array.from({ length: 7 }, () => random.pick(CELLS));
  return presses.reduce(pressed, Array<boolean>(CELLS.length).fill(false));
}

function readLights(input: unknown): boolean[] {
  const rows = kit.readGrid('config.board', kit.readText('config.board', input, 1000));
  if (rows.length !== SIZE || rows[0]?.length !== SIZE) {
    throw kit.mismatch('config.board', `${SIZE} rows of ${SIZE} cells`, input);
  }
  return rows.flat().map((cell) => kit.readChoice('A cell', cell, ['O', '.']) === 'O');
}

function draw({ lights }: Pick<State, 'lights'>): string {
  const cells = lights.map((isOn) => (isOn ? 'O' : '.'));
  return kit.drawGrid(CELLS.slice(0, SIZE).map((row) => cells.slice(row * SIZE).slice(0, SIZE)));
}

export const rules: Rules<State, Move, Config> = {
  id: 'lights-out',
  version: 1,
  parseConfig(input = {}) {
    const { board } = kit.readObject('config', input, ['board']);
    return board === undefined ? {} : { board: draw({ lights: readLights(board) }) };
  },
  parseMove: (input) => kit.readInteger('move', input, 0, CELLS.length - 1),
  start: ({ board }, seed) => ({ lights: board ? readLights(board) : scrambled(seed), presses: 0 }),
  play({ lights, presses }, move) {
    if (!lights.includes(true)) return undefined;
    return { state: { lights: pressed(lights, move), presses: presses + 1 }, effects: [] };
  },
  moves: ({ lights }) => (lights.includes(true) ? CELLS : []),
  status: ({ lights }) => (lights.includes(true) ? 'playing' : 'won'),
  score: ({ presses }) => presses,
  ranking: ({ board }) => (board ? undefined : { board: 'lights-out', best: 'lowest' }),
  draw,
};
