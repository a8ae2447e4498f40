import { InputError } from '@games/core';
import { drawGrid, readChoice, readInteger, readList, readObject, readText } from '@games/core/kit';
import { checkLength, readRules } from './language/read-rules.ts';
import { writeRule } from './language/rule.ts';
import { tokenize, withRecent } from './language/tokens.ts';
import {
  MAX_DRAFT,
  MAX_PUZZLE_RULES,
  MAX_PUZZLE_SIDE,
  MAX_PUZZLE_TILES,
  MAX_TITLE,
} from './limits.ts';
import { RULES } from './modes/built-in-rules.ts';
import { LEVEL_COUNT, levelAt } from './modes/puzzles.ts';
import { GARDEN_FENCE } from './modes/start.ts';
import { readRows, readTile } from './notation.ts';
import type { Config, Fence, Puzzle } from './types.ts';

const MAX_BOARD_LENGTH = 1_000_000;
const DUEL_TARGET = 50;
const MAX_TARGET = 1000;
/** In characters: of a puzzle's board, hand, goal or one of its rules. */
const MAX_PART_LENGTH = 2000;
const PUZZLE_FENCE: Fence = { width: MAX_PUZZLE_SIDE, height: MAX_PUZZLE_SIDE };

const OPTIONS = {
  garden: [],
  puzzle: ['level', 'puzzle'],
  duel: ['opponent', 'strength', 'target'],
  sandbox: ['rules', 'draft'],
} as const;
const MODES = Object.keys(OPTIONS) as Config['mode'][];
const ANY_OPTION = Object.values(OPTIONS).flat();

const DEFAULT_RULES = `
  🌈 🌱 -> . 🍇 +3
  🔥 🌱 🌧️ -> . 🌻 🌈 +2
  🌱 🌧️ -> 🌻 . +1
  🟥 🌪️ . -> . 🌪️ 🟥
  down 🌧️ 🔥 -> . .`;

/** Normalises the text of the rules and the board, so that equal games have equal configs. */
export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['mode', 'board', ...ANY_OPTION]);
  // Each option belongs to one mode, so it implies that mode.
  const implied = MODES.find((mode) => OPTIONS[mode].some((key) => fields[key] !== undefined));
  const { mode: asked = implied ?? 'garden', board } = fields;
  const mode = readChoice('config.mode', asked, MODES);
  const stray = MODES.filter((other) => other !== mode)
    .flatMap((other) => OPTIONS[other].map((key) => [key, other] as const))
    .find(([key]) => fields[key] !== undefined);
  if (stray) {
    throw new InputError(`config.${stray[0]} is for the mode "${stray[1]}", not "${mode}".`);
  }

  const fenced = (fence: Fence) => board !== undefined && { board: parseBoard(board, fence) };
  switch (mode) {
    case 'garden':
      return { mode, ...fenced(GARDEN_FENCE) };
    case 'puzzle': {
      if (fields.puzzle !== undefined) {
        return {
          mode,
          level: readInteger('config.level', fields.level ?? 0, 0, 0),
          board: parseBoard(readText('config.board', board, MAX_PART_LENGTH), PUZZLE_FENCE),
          puzzle: parsePuzzle(fields.puzzle),
        };
      }
      const { level: number = 1 } = fields;
      const level = readInteger('config.level', number, 1, LEVEL_COUNT);
      return { mode, level, ...fenced(levelAt(level, 1).fence) };
    }
    case 'duel': {
      const hasStrength = fields.strength !== undefined;
      const { opponent = hasStrength ? 'bot' : 'human', target = DUEL_TARGET } = fields;
      if (hasStrength && opponent === 'human') {
        throw new InputError('config.strength is for the opponent "bot", not "human".');
      }
      const strength = hasStrength
        ? readChoice('config.strength', fields.strength, ['easy', 'normal', 'hard'])
        : 'normal';
      return {
        mode,
        opponent: readChoice('config.opponent', opponent, ['human', 'bot']),
        ...(strength !== 'normal' && { strength }),
        target: readInteger('config.target', target, 1, MAX_TARGET),
        ...fenced(GARDEN_FENCE),
      };
    }
    case 'sandbox': {
      const { rules = DEFAULT_RULES, board: text = '', draft } = fields;
      return {
        mode,
        rules: normaliseRules(readText('config.rules', rules)),
        board: parseBoard(text),
        ...(draft !== undefined && { draft: readText('config.draft', draft, MAX_DRAFT) }),
      };
    }
  }
}

function parsePuzzle(input: unknown): Puzzle {
  const field = 'config.puzzle';
  const { rules, hand, make, clear, par, title } = readObject(field, input, [
    'rules',
    'hand',
    'make',
    'clear',
    'par',
    'title',
  ]);
  const readTiles = (name: string, text: unknown = ''): string => {
    const tiles = tokenize(readText(name, text, MAX_PART_LENGTH)).map((token) =>
      readTile(name, token.text),
    );
    return readList(name, tiles, MAX_PUZZLE_TILES).join('');
  };
  const readRule = (entry: unknown): string => {
    const text = readText(`${field}.rules`, entry, MAX_PART_LENGTH);
    const [typed, another] = /^\w*$/.test(text) ? [] : readRules(text);
    return typed && !another
      ? writeRule(typed)
      : readChoice(`${field}.rules`, text, Object.keys(RULES));
  };
  return {
    rules: readList(`${field}.rules`, rules, MAX_PUZZLE_RULES).map(readRule),
    hand: readTiles(`${field}.hand`, hand),
    make: readTiles(`${field}.make`, make),
    clear: readTiles(`${field}.clear`, clear),
    par: readInteger(`${field}.par`, par, 1, MAX_PUZZLE_TILES),
    ...(title !== undefined && { title: readText(`${field}.title`, title, MAX_TITLE) }),
  };
}

// Normalised text can be longer than the input. It is checked too, or a record would not parse.

const normaliseRules = /* @__PURE__ */ withRecent((text) => {
  const normalised = readRules(text).map(writeRule).join('\n');
  checkLength(normalised);
  return normalised;
});

function parseBoard(input: unknown, fence?: Fence): string {
  const rows = readRows(readText('config.board', input, MAX_BOARD_LENGTH));
  const width = rows[0]?.length ?? 0;
  if (fence && (width > fence.width || rows.length > fence.height)) {
    throw new InputError(
      `config.board is ${width}×${rows.length} cells, but the fence holds ${fence.width}×${fence.height}.`,
    );
  }
  return readText('config.board, with its cells spaced,', drawGrid(rows), MAX_BOARD_LENGTH);
}
