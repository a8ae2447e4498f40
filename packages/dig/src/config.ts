import { InputError } from '@games/core';
import {
  drawGrid,
  mismatch,
  readChoice,
  readGrid,
  readInteger,
  readObject,
  readText,
} from '@games/core/kit';
import { COLOURS, DRILL, EMPTY, HAZARD, ROCKS, SHIELD } from './shaft.ts';
import type { Cell, Config, Difficulty, Position } from './types.ts';

const MAX_ROWS = 2000;
const MAX_COLUMNS = 200;
const LETTERS = COLOURS + ROCKS + HAZARD + DRILL + SHIELD;
const IN_THE_AIR = '@';
const DIFFICULTIES: Difficulty[] = ['easy', 'classic', 'hard', 'deep'];
const MAX_BOARD_LENGTH = 1_000_000;
const MAX_LIMIT = 3600;

export function parseConfig(input: unknown = {}): Config {
  const { mode, ...race } = readObject('config', input, ['difficulty', 'board', 'limit', 'mode']);
  if (mode !== undefined) {
    const config = { mode: readChoice('config.mode', mode, ['descent']) };
    for (const [field, value] of Object.entries(race)) {
      if (value !== undefined) throw mismatch(`config.${field}`, 'left out of a Descent', value);
    }
    // Apps that were written before Descent need `difficulty` to stay a required field.
    return config as Config;
  }
  const { difficulty = 'classic', board, limit } = race;
  return {
    difficulty: readChoice('config.difficulty', difficulty, DIFFICULTIES),
    ...(board !== undefined && {
      board: drawPosition(readPosition(readText('config.board', board, MAX_BOARD_LENGTH))),
    }),
    ...(limit !== undefined && { limit: readInteger('config.limit', limit, 1, MAX_LIMIT) }),
  };
}

const where = ({ x, y }: Cell): string => `row ${y + 1}, column ${x + 1}`;

/** Parses the board notation. The player's cell is in lower case, or `@` if it is empty. */
export function readPosition(text: string): Position {
  const rows = readGrid('config.board', text);
  const width = rows[0]?.length ?? 0;
  if (rows.length > MAX_ROWS) {
    throw new InputError(`config.board has ${rows.length} rows. The limit is ${MAX_ROWS}.`);
  }
  if (width > MAX_COLUMNS) {
    throw new InputError(`config.board has ${width} columns. The limit is ${MAX_COLUMNS}.`);
  }

  const players: Cell[] = [];
  const shaft = rows.map((row, y) =>
    row
      .map((cell, x) => {
        const isPlayer = cell === IN_THE_AIR || /^[a-z]$/.test(cell);
        const tile = isPlayer ? cell.toUpperCase().replace(IN_THE_AIR, EMPTY) : cell;
        if (tile.length !== 1 || !(LETTERS + EMPTY).includes(tile)) {
          const expected = `"." or one of ${Array.from(LETTERS).join(' ')}`;
          throw mismatch(`config.board ${where({ x, y })}`, expected, cell);
        }
        if (isPlayer) players.push({ x, y });
        return tile;
      })
      .join(''),
  );

  const [player, other] = players;
  if (!player) {
    throw new InputError(
      'config.board has no player. Write the player’s tile in lower case, or "@" for an empty cell.',
    );
  }
  if (other) {
    throw new InputError(
      `config.board has a player at ${where(player)} and another at ${where(other)}. Keep one.`,
    );
  }
  return { shaft, player };
}

export function drawPosition({ shaft, player }: Position): string {
  const mark = (tile: string): string => (tile === EMPTY ? IN_THE_AIR : tile.toLowerCase());
  return drawGrid(
    shaft.map((row, y) =>
      Array.from(row, (tile, x) => (x === player.x && y === player.y ? mark(tile) : tile)),
    ),
  );
}
