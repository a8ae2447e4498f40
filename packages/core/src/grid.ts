import { InputError } from './input-error.ts';

/** Splits text at any line ending. */
export const linesOf = (text: string): string[] => text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/**
 * Reads a position's text as rows of cells, all of one length. It forgives indentation, blank
 * lines, any line ending and any kind of space.
 */
export function readGrid(field: string, text: string): string[][] {
  const rows = linesOf(text)
    .map((line) => line.split(/[\s\u200b]+/).filter((cell) => cell !== ''))
    .filter((row) => row.length > 0);
  return rectangular(field, rows);
}

/** Gives `rows` back if they are all of one length. */
export function rectangular(field: string, rows: string[][]): string[][] {
  const width = rows[0]?.length;
  rows.forEach((row, index) => {
    if (row.length === width) return;
    throw new InputError(
      `${field} row ${index + 1} has ${row.length} ${row.length === 1 ? 'cell' : 'cells'}, but row 1 has ${width ?? 0}. ` +
        'Part the cells with spaces, and write "." for an empty one.',
    );
  });
  return rows;
}

export function drawGrid(rows: readonly (readonly string[])[]): string {
  return rows.map((row) => row.join(' ')).join('\n');
}
