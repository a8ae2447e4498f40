import type { Rules, Step } from '@games/core';
import { boardName, readInteger, readObject } from '@games/core/kit';
import { runChain } from './chain/chain.ts';
import { parseConfig } from './config.ts';
import { start, VERSION } from './modes/start.ts';
import { drawBoard, readTile } from './notation.ts';
import { isLegal, MAX_DISTANCE, moves, status, takeTurn } from './turn.ts';
import type { Config, Effect, Move, Rewrite, State } from './types.ts';

function parseMove(input: unknown): Move {
  const { tile, x, y } = readObject('move', input, ['tile', 'x', 'y']);
  // Adding 0 turns -0 into the 0 that JSON would.
  const coordinate = (field: string, value: unknown): number =>
    readInteger(field, value, -MAX_DISTANCE, MAX_DISTANCE) + 0;
  return {
    tile: readTile('move.tile', tile),
    x: coordinate('move.x', x),
    y: coordinate('move.y', y),
  };
}

function play(state: State, move: Move): Step<State, Effect> | undefined {
  // A move that comes straight from a program may spell its emoji without a variation selector.
  const placed = parseMove(move);
  return isLegal(state, placed) ? takeTurn(state, placed) : undefined;
}

/** The first step that a move would trigger, without the cost of its whole chain. */
export function preview(state: State, move: Move): Rewrite | undefined {
  const placed = parseMove(move);
  const [first] = isLegal(state, placed) ? runChain(state, placed, 1).effects : [];
  return first?.type === 'rewrite' ? first : undefined;
}

export const rules: Rules<State, Move, Config, Effect> = {
  id: 'emojinos',
  version: VERSION,
  parseConfig,
  parseMove,
  start,
  play,
  moves,
  status,
  score: ({ players }) => players[0]?.score ?? 0,
  ranking: ({ mode, board }, version = VERSION) =>
    mode === 'garden' && board === undefined
      ? { board: boardName('emojinos-garden', version), best: 'highest' }
      : undefined,
  draw: ({ tiles }) => drawBoard(tiles),
};
