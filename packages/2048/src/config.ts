import { InputError, type Ranking } from '@games/core';
import { drawGrid, mismatch, readGrid, readInteger, readObject, readText } from '@games/core/kit';
import type { Config } from './types.ts';

const MIN_SIZE = 3;
const MAX_SIZE = 8;
/** 2⁴⁰: larger than any real game reaches, and small enough that every sum stays exact. */
const MAX_TILE = 1_099_511_627_776;
const MAX_SPAWNS = 8;
const MAX_LIMIT = 100_000;
const DEFAULT_SIZE = 4;
const MAX_BOARD_LENGTH = 10_000;

/** A 3×3 board is too small to build 2048. */
const defaultGoal = (size: number): number => (size === 3 ? 256 : 2048);

/**
 * The game to offer on each size, with a goal that mindless play does not reach. From 6×6 up, one new
 * tile a move would put such a goal many hours away.
 */
export const sizes: readonly Config[] = [
  { size: 3, goal: 256 },
  { size: 4, goal: 2048 },
  { size: 5, goal: 16_384 },
  { size: 6, goal: 4096, spawns: 3 },
  { size: 7, goal: 8192, spawns: 4 },
  { size: 8, goal: 16_384, spawns: 5 },
];

export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['size', 'goal', 'spawns', 'limit', 'board']);
  const board =
    fields.board === undefined
      ? undefined
      : readBoard(readText('config.board', fields.board, MAX_BOARD_LENGTH));

  const { size: askedSize = board?.size ?? DEFAULT_SIZE } = fields;
  const size = readInteger('config.size', askedSize, MIN_SIZE, MAX_SIZE);
  if (board && board.size !== size) {
    throw new InputError(
      `config.size is ${size}, but config.board has ${board.size} rows. Leave the size out.`,
    );
  }

  const { goal = defaultGoal(size) } = fields;
  if (!isTile(goal) || goal < 4) {
    throw mismatch('config.goal', `a power of two from 4 to ${MAX_TILE}`, goal);
  }
  const { spawns: askedSpawns = 1 } = fields;
  const spawns = readInteger('config.spawns', askedSpawns, 1, MAX_SPAWNS);
  const limit =
    fields.limit !== undefined && readInteger('config.limit', fields.limit, 1, MAX_LIMIT);
  return {
    size,
    goal,
    ...(spawns > 1 && { spawns }),
    ...(limit && { limit }),
    ...(board && { board: drawBoard(board) }),
  };
}

/** A game can be played on past its goal, so a size's two goals share a board. */
export function ranking({ size, goal, spawns, limit, board }: Config): Ranking | undefined {
  const isDefault = goal === defaultGoal(size) && spawns === undefined;
  const isOffered = sizes.some(
    (offered) => offered.size === size && offered.goal === goal && offered.spawns === spawns,
  );
  if (board !== undefined || limit || !(isDefault || isOffered)) return undefined;
  return { board: `2048-${size}x${size}${spawns ? `-${spawns}-tiles` : ''}`, best: 'highest' };
}

function isTile(value: unknown): value is number {
  let tile = 2;
  while (tile !== value && tile < MAX_TILE) tile *= 2;
  return tile === value;
}

/** Parses the board notation: one row a line, spaces between cells, and `.` for an empty one. */
export function readBoard(text: string): { size: number; cells: number[] } {
  const rows = readGrid('config.board', text);
  const size = rows.length;
  const width = rows[0]?.length ?? 0;
  if (size !== width || size < MIN_SIZE || size > MAX_SIZE) {
    throw new InputError(
      `config.board must be a square of ${MIN_SIZE} to ${MAX_SIZE} rows, ` +
        `but is ${size} high and ${width} wide. Write a row a line, with spaces between its cells.`,
    );
  }
  const cells = rows.flatMap((row, y) => row.map((cell, x) => readCell(cell, x, y)));
  if (cells.every((value) => value === 0)) {
    throw new InputError('config.board has no tiles. Give it at least one.');
  }
  return { size, cells };
}

function readCell(text: string, x: number, y: number): number {
  if (text === '.') return 0;
  if (/^\d+$/.test(text) && isTile(Number(text))) return Number(text);
  const place = `config.board row ${y + 1}, column ${x + 1}`;
  throw mismatch(place, `"." or a power of two from 2 to ${MAX_TILE}`, text);
}

export function drawBoard({ size, cells }: { size: number; cells: readonly number[] }): string {
  const texts = cells.map((value) => (value === 0 ? '.' : String(value)));
  return drawGrid(Array.from({ length: size }, (_, y) => texts.slice(y * size, (y + 1) * size)));
}
