import { readChoice, readObject, readText } from '@games/core/kit';
import { drawPosition, readPosition } from './notation.ts';
import type { Config, Difficulty } from './types.ts';

const DIFFICULTIES: Difficulty[] = ['easy', 'classic', 'hard', 'deep'];
const MAX_BOARD_LENGTH = 1_000_000;

export function parseConfig(input: unknown = {}): Config {
  const { difficulty = 'classic', board } = readObject('config', input, ['difficulty', 'board']);
  return {
    difficulty: readChoice('config.difficulty', difficulty, DIFFICULTIES),
    ...(board !== undefined && {
      board: drawPosition(readPosition(readText('config.board', board, MAX_BOARD_LENGTH))),
    }),
  };
}
