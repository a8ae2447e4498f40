import type { GameContext, GameInput, GameRecord, Rules, Status } from '@games/core';
import {
  checkVersion,
  mismatch,
  presentOf,
  readInteger,
  readObject,
  readText,
} from '@games/core/kit';
import { packMoves, unpackMoves } from './pages.ts';

type Shelved = Pick<GameContext, 'record' | 'undone'>;

export interface Save {
  savedAt: number;
  seed: string;
  /** How the game stands, for a list of games that has no rules to replay them with. */
  standing: { score: number; status: Status };
  /** Only its packing and its seed have been checked. */
  record: GameRecord;
  /** What resumes the game. The machine checks it. */
  input: GameInput;
}

export function writeSave(rules: Rules, context: GameContext): object {
  const game = presentOf(context);
  return {
    savedAt: Date.now(),
    standing: { score: rules.score(game.state), status: rules.status(game.state) },
    game: pack(game),
    abandoned: game.abandoned && pack(game.abandoned),
  };
}

export function readSave(data: unknown, rules?: Rules): Save {
  const fields = readObject('save', data, ['format', 'savedAt', 'standing', 'game', 'abandoned']);
  const game = unpack(fields.game);
  checkVersion('record', game.record, 'format', 1);
  if (rules) checkVersion('record', game.record, 'version', rules.version);
  return {
    savedAt: readInteger('save.savedAt', fields.savedAt, 0, Number.MAX_SAFE_INTEGER),
    seed: readText('record.seed', Reflect.get(game.record, 'seed')),
    standing: { score: 0, status: 'playing', ...(fields.standing as object) },
    record: game.record as GameRecord,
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
