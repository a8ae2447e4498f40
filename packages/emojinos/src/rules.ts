import type { Rules, Step } from '@games/core';
import { readInteger, readObject } from '@games/core/kit';
import { runChain } from './chain/chain.ts';
import { MAX_TILES } from './chain/limits.ts';
import { parseConfig } from './config.ts';
import { readRules } from './language/read-rules.ts';
import { isTile } from './language/rule.ts';
import { drawBoard, readBoard, readTile } from './notation.ts';
import { isOpen, MAX_DISTANCE, openCells } from './placing.ts';
import type { Config, Effect, Move, State } from './types.ts';

/** Any emoji may be placed, so `moves` offers a few: first those that the patterns wait for. */
const TILES_OFFERED = 12;
const ANY_TILE = '🌱';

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
  if (!isOpen(state.tiles, placed)) return undefined;
  const { tiles, effects } = runChain(state.rules, state.tiles, placed);
  const score = effects.reduce(
    (sum, effect) => sum + (effect.type === 'rewrite' ? effect.points : 0),
    state.score,
  );
  return { state: { ...state, tiles, score }, effects: [{ type: 'place', ...placed }, ...effects] };
}

function moves(state: State): Move[] {
  const wanted = state.rules.flatMap(({ pattern }) => pattern.filter(isTile));
  const offered = [...new Set([...wanted, ANY_TILE])].slice(0, TILES_OFFERED);
  return openCells(state.tiles).flatMap((cell) => offered.map((tile) => ({ tile, ...cell })));
}

export const rules: Rules<State, Move, Config, Effect> = {
  id: 'emojinos',
  version: 1,
  parseConfig,
  parseMove,
  start: (config) => ({ rules: readRules(config.rules), tiles: readBoard(config.board), score: 0 }),
  play,
  moves,
  status: ({ tiles }) => (tiles.length < MAX_TILES ? 'playing' : 'lost'),
  score: (state) => state.score,
  ranking: () => undefined,
  draw: ({ tiles }) => drawBoard(tiles),
};
