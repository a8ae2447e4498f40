import { InputError } from '@games/core';
import { drawGrid, linesOf, mismatch, readInteger, readObject, rectangular } from '@games/core/kit';
import { MAX_TILES } from './limits.ts';
import { EMPTY, isTile, isVariable } from './language/rule.ts';
import { tokenize, withRecent } from './language/tokens.ts';
import { MAX_DISTANCE } from './turn.ts';
import type { Move, Placed } from './types.ts';

const A_TILE = 'an emoji other than a coloured square';
/** The longest emoji has 15 code units. */
const MAX_TILE_LENGTH = 100;

export function readTile(field: string, value: unknown): string {
  const isText = typeof value === 'string' && value.length <= MAX_TILE_LENGTH;
  const [token, extra] = isText ? tokenize(value) : [];
  if (token?.kind === 'cell' && isTile(token.text) && !extra) return token.text;
  throw mismatch(field, `one tile: ${A_TILE}`, value);
}

export function parseMove(input: unknown): Move {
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

/** Reads a board's cells as a rule's are read, so it needs no spaces between them. */
export const readRows = /* @__PURE__ */ withRecent((text): string[][] => {
  const lines = linesOf(text)
    .map(tokenize)
    .filter((tokens) => tokens.length > 0);
  const rows = lines.map((tokens, y) =>
    tokens.map(({ kind, text: cell }, x) => {
      if (kind === 'cell' && !isVariable(cell)) return cell;
      throw mismatch(`config.board row ${y + 1}, column ${x + 1}`, `"." or ${A_TILE}`, cell);
    }),
  );
  const count = rows.flat().filter(isTile).length;
  if (count > MAX_TILES) {
    throw new InputError(`config.board has ${count} tiles. The limit is ${MAX_TILES}.`);
  }
  return rectangular('config.board', rows);
});

export function readBoard(text: string): Placed[] {
  return readRows(text).flatMap((row, y) =>
    row.flatMap((tile, x) => (tile === EMPTY ? [] : [{ tile, x, y }])),
  );
}

/** Crops to the tiles. An empty board is the empty text. */
export function drawBoard(tiles: readonly Placed[]): string {
  if (tiles.length === 0) return '';
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
  const cells = new Array<string>(width * height).fill(EMPTY);
  for (const { tile, x, y } of tiles) cells[(y - top) * width + x - left] = tile;
  return drawGrid(
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)),
  );
}
