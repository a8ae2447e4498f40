import { InputError } from '@games/core';
import { mismatch, readChoice, readInteger, readObject, readText } from '@games/core/kit';
import { FULL_TURN } from './angle.ts';
import { levels } from './levels.ts';
import { tracksOf } from './modes.ts';
import { readAmmo, readLanes, writeLanes } from './notation.ts';
import type { Config, Mode, Move } from './types.ts';

const MODES: Mode[] = ['endless', 'adventure', 'timed'];
const MAX_TEXT_LENGTH = 20_000;

export function parseConfig(input: unknown = {}): Config {
  const fields = readObject('config', input, ['mode', 'level', 'board', 'ammo']);
  const { mode: asked = 'endless', level: number = 1, board, ammo } = fields;
  const mode = readChoice('config.mode', asked, MODES);
  const level = readInteger('config.level', number, 1, levels.length);
  if (mode !== 'adventure' && fields.level !== undefined) {
    throw new InputError(`config.level is for mode "adventure", but config.mode is "${mode}".`);
  }
  const config: Config = mode === 'adventure' ? { mode, level } : { mode };
  if (board !== undefined) config.board = parseBoard(board, config);
  if (ammo !== undefined) {
    config.ammo = readAmmo(readText('config.ammo', ammo, MAX_TEXT_LENGTH)).join(' ');
  }
  return config;
}

function parseBoard(input: unknown, { mode, level = 0 }: Config): string {
  const lanes = readLanes(readText('config.board', input, MAX_TEXT_LENGTH));
  const tracks = tracksOf({ mode, level, time: 0 }).length;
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
