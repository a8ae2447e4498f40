import type { Rules, Step } from '@games/core';
import { boardName } from '@games/core/kit';
import { parseConfig } from './config.ts';
import { start, VERSION } from './modes/start.ts';
import { drawBoard, parseMove } from './notation.ts';
import { isLegal, moves, status, takeTurn } from './turn.ts';
import type { Config, Effect, Move, State } from './types.ts';

function play(state: State, move: Move): Step<State, Effect> | undefined {
  // A move that comes straight from a program may spell its emoji without a variation selector.
  const placed = parseMove(move);
  return isLegal(state, placed) ? takeTurn(state, placed) : undefined;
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
