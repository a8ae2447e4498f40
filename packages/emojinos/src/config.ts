import { drawGrid, readChoice, readObject, readText } from '@games/core/kit';
import { readRules } from './language/read-rules.ts';
import { writeRule } from './language/rule.ts';
import { readRows } from './notation.ts';
import type { Config } from './types.ts';

const MAX_BOARD_LENGTH = 1_000_000;

const FIRST_RULES = `
  🌈 🌱 -> . 🍇 +3
  🔥 🌱 🌧️ -> . 🌻 🌈 +2
  🌱 🌧️ -> 🌻 . +1
  🟥 🌪️ . -> . 🌪️ 🟥
  down 🌧️ 🔥 -> . .`;

/** Gives the rules and the board in their plain spelling, so equal games have equal configs. */
export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['mode', 'rules', 'board']);
  const { mode = 'sandbox', rules = FIRST_RULES, board = '' } = fields;
  return {
    mode: readChoice('config.mode', mode, ['sandbox']),
    rules: readRules(readText('config.rules', rules)).map(writeRule).join('\n'),
    board: drawGrid(readRows(readText('config.board', board, MAX_BOARD_LENGTH))),
  };
}
