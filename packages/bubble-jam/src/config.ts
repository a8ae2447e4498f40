import { InputError } from '@games/core';
import { mismatch, readChoice, readInteger, readObject, readText } from '@games/core/kit';
import { gapBetween } from './chain.ts';
import { COLOURS, FULL_TURN, SPAN } from './field.ts';
import { levels } from './levels.ts';
import { tracksOf } from './modes.ts';
import type { Colour, Config, Lane, Mode, Move } from './types.ts';
import { earlierLevels } from './versions.ts';

/** `.` is a gap as wide as a bubble. */
export type Cell = Colour | '.';

const LANE_BREAK = '|';
const MODES: Mode[] = ['endless', 'adventure', 'timed'];
const MAX_TEXT_LENGTH = 20_000;

export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['mode', 'level', 'sprint', 'pace', 'board', 'ammo']);
  const {
    mode: asked = 'endless',
    level: number = 1,
    sprint,
    pace = 'normal',
    board,
    ammo,
  } = fields;
  const mode = readChoice('config.mode', asked, MODES);
  const level = readInteger('config.level', number, 1, levels.length);
  for (const [field, own] of Object.entries({ level: 'adventure', sprint: 'timed' })) {
    if (mode !== own && fields[field as 'level'] !== undefined) {
      throw new InputError(`config.${field} is for mode "${own}", but config.mode is "${mode}".`);
    }
  }
  const config: Config = mode === 'adventure' ? { mode, level } : { mode };
  if (sprint !== undefined)
    config.sprint = readInteger('config.sprint', sprint, 1, earlierLevels.length);
  if (readChoice('config.pace', pace, ['normal', 'relaxed']) === 'relaxed') config.pace = 'relaxed';
  if (board !== undefined) config.board = parseBoard(board, config);
  if (ammo !== undefined) {
    config.ammo = readAmmo(readText('config.ammo', ammo, MAX_TEXT_LENGTH)).join(' ');
  }
  return config;
}

function parseBoard(input: unknown, config: Config): string {
  const lanes = readLanes(readText('config.board', input, MAX_TEXT_LENGTH));
  const tracks = tracksOf({ level: 0, ...config, time: 0 }).length;
  if (lanes.length > tracks) {
    throw new InputError(
      `config.board has ${lanes.length} chains, parted by "|", but this course has room for ${tracks}.`,
    );
  }
  return writeLanes(lanes);
}

export function parseMove(input: unknown): Move {
  if (input === 'swap') return input;
  if (typeof input !== 'object') throw mismatch('move', '"swap" or { shoot: angle }', input);
  const { shoot } = readObject('move', input, ['shoot']);
  return {
    shoot: readInteger('move.shoot, an angle in tenths of a degree,', shoot, 0, FULL_TURN - 1),
  };
}

const isColour = (word: string): word is Colour => COLOURS.includes(word as Colour);

const wordsOf = (text: string): string[] => text.split(/\s+/).filter((word) => word !== '');

export function readAmmo(text: string): Colour[] {
  // Spaces between the colours may be left out.
  return Array.from(wordsOf(text).join(''), (word, index) => {
    if (isColour(word)) return word;
    throw mismatch(`config.ammo, colour ${index + 1},`, `one of ${COLOURS.join(' ')}`, word);
  });
}

/** Parses the board notation into the cells of each lane, and drops the gaps at either end. */
export function readLanes(text: string): Cell[][] {
  let count = 0;
  return text.split(LANE_BREAK).map((row) => {
    const cells = wordsOf(row).map((word) => {
      count++;
      if (word === '.' || isColour(word)) return word;
      throw mismatch(
        `config.board, cell ${count},`,
        `"." or one of ${COLOURS.join(' ')}, with spaces between cells`,
        word,
      );
    });
    return cells.slice(Math.max(cells.findIndex(isColour), 0), cells.findLastIndex(isColour) + 1);
  });
}

export function writeLanes(lanes: Cell[][]): string {
  const last = lanes.findLastIndex((cells) => cells.length > 0);
  return lanes
    .slice(0, last + 1)
    .flatMap((cells, index) => (index > 0 ? [LANE_BREAK, ...cells] : cells))
    .join(' ');
}

export function cellsOf({ bubbles }: Lane): Cell[] {
  return bubbles.flatMap((bubble, index) => {
    const gap = index > 0 ? gapBetween(bubbles[index - 1], bubble) : 0;
    const dots = gap > 0 ? Math.max(Math.round(gap / SPAN), 1) : 0;
    return [...Array<Cell>(dots).fill('.'), bubble.colour];
  });
}
