import type { GameContext, GameInput } from '@games/core';
import { checkVersion, mismatch, readInteger, readObject, readText } from '@games/core/kit';
import { packMoves, unpackMoves } from './pages.ts';

type Shelved = Pick<GameContext, 'record' | 'undone'>;

export interface Save {
  savedAt: number;
  seed: string;
  /** What resumes the game. The machine checks it. */
  input: GameInput;
}

export function writeSave(context: GameContext): object {
  const game = context.present ?? context;
  return {
    savedAt: Date.now(),
    game: pack(game),
    abandoned: game.abandoned && pack(game.abandoned),
  };
}

export function readSave(data: unknown, rulesVersion: number): Save {
  const fields = readObject('save', data, ['format', 'savedAt', 'game', 'abandoned']);
  const game = unpack(fields.game);
  checkVersion('record', game.record, 'format', 1);
  checkVersion('record', game.record, 'version', rulesVersion);
  return {
    savedAt: readInteger('save.savedAt', fields.savedAt, 0, Number.MAX_SAFE_INTEGER),
    seed: readText('record.seed', Reflect.get(game.record, 'seed')),
    input: { ...game, abandoned: fields.abandoned ? unpack(fields.abandoned) : null },
  };
}

function pack({ record, undone }: Shelved): object {
  return {
    record: { ...record, moves: packMoves(record.moves) },
    undone: packMoves(undone.map((move) => [0, move])),
  };
}

function unpack(input: unknown): { record: object; undone: unknown[] } {
  const { record, undone } = readObject('save.game', input, ['record', 'undone']);
  if (typeof record !== 'object' || record === null) throw mismatch('record', 'an object', record);
  return {
    record: { ...record, moves: unpackMoves(Reflect.get(record, 'moves')) },
    undone: unpackMoves(undone).map(([, move]) => move),
  };
}
