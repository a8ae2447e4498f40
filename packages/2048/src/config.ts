import { InputError, type Ranking } from '@games/core';
import { mismatch, readInteger, readObject, readText } from '@games/core/kit';
import { drawBoard, isTile, MAX_SIZE, MAX_TILE, MIN_SIZE, readBoard } from './notation.ts';
import type { Config } from './types.ts';

const DEFAULT_SIZE = 4;
const MAX_BOARD_LENGTH = 10_000;

/** Nine cells cannot hold the tiles that it takes to build 2048. */
const defaultGoal = (size: number): number => (size === 3 ? 256 : 2048);

export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['size', 'goal', 'board']);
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
  return board ? { size, goal, board: drawBoard(board) } : { size, goal };
}

export function ranking({ size, goal, board }: Config): Ranking | undefined {
  if (board !== undefined || goal !== defaultGoal(size)) return undefined;
  return { board: `2048-${size}x${size}`, best: 'highest' };
}
