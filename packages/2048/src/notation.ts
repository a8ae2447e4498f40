import { InputError } from '@games/core';
import { drawGrid, mismatch, readGrid } from '@games/core/kit';

export const MIN_SIZE = 3;
export const MAX_SIZE = 8;
/** 2⁴⁰: past any real game, and small enough that every sum stays exact. */
export const MAX_TILE = 1_099_511_627_776;

export function isTile(value: unknown): value is number {
  let tile = 2;
  while (tile !== value && tile < MAX_TILE) tile *= 2;
  return tile === value;
}

export function readBoard(text: string): { size: number; cells: number[] } {
  const rows = readGrid('config.board', text);
  const size = rows.length;
  const width = rows[0]?.length ?? 0;
  if (size !== width || size < MIN_SIZE || size > MAX_SIZE) {
    throw new InputError(
      `config.board must be a square of ${MIN_SIZE} to ${MAX_SIZE} rows, ` +
        `but is ${size} high and ${width} wide. Write a row a line, with spaces between its cells.`,
    );
  }
  const cells = rows.flatMap((row, y) => row.map((cell, x) => readCell(cell, x, y)));
  if (cells.every((value) => value === 0)) {
    throw new InputError('config.board has no tiles. Give it at least one.');
  }
  return { size, cells };
}

function readCell(text: string, x: number, y: number): number {
  if (text === '.') return 0;
  if (/^\d+$/.test(text) && isTile(Number(text))) return Number(text);
  const place = `config.board row ${y + 1}, column ${x + 1}`;
  throw mismatch(place, `"." or a power of two from 2 to ${MAX_TILE}`, text);
}

export function drawBoard({ size, cells }: { size: number; cells: readonly number[] }): string {
  const texts = cells.map((value) => (value === 0 ? '.' : String(value)));
  return drawGrid(Array.from({ length: size }, (_, y) => texts.slice(y * size, (y + 1) * size)));
}
