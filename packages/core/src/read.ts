/** Bad input from outside. The message names the field or line, and what would be right. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const QUOTE_LENGTH = 40;

/** Describes any value in a few words, for a message. It never throws, whatever the value. */
export function quote(value: unknown): string {
  switch (typeof value) {
    case 'string':
      return JSON.stringify(
        value.length > QUOTE_LENGTH ? `${value.slice(0, QUOTE_LENGTH)}…` : value,
      );
    case 'number':
    case 'boolean':
      return String(value);
    case 'undefined':
      return 'nothing';
    case 'object':
      if (value === null) return 'null';
      return Array.isArray(value) ? 'a list' : 'an object';
    default:
      return `a ${typeof value}`;
  }
}

export function mismatch(field: string, expected: string, value: unknown): InputError {
  return new InputError(`${field} must be ${expected}, but got ${quote(value)}.`);
}

/** Runs a reader, and says in its error where the input lay. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`);
    throw error;
  }
}

/** Reads an object, and refuses other keys than `keys`: a misspelt option must not pass unseen. */
export function readObject<Key extends string>(
  field: string,
  value: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (Object.prototype.toString.call(value) !== '[object Object]') {
    throw mismatch(field, 'an object', value);
  }
  const object = value as Partial<Record<Key, unknown>>;
  const stray = Object.keys(object).find((key) => !keys.includes(key as Key));
  if (stray !== undefined) {
    throw new InputError(`${field} has no field ${quote(stray)}. It takes: ${keys.join(', ')}.`);
  }
  return object;
}

export function readInteger(field: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw mismatch(field, min === max ? `${min}` : `a whole number from ${min} to ${max}`, value);
}

export function readChoice<Choice extends string>(
  field: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw mismatch(field, `one of ${choices.map(quote).join(', ')}`, value);
}

export function readText(field: string, value: unknown, maxLength = Infinity): string {
  if (typeof value !== 'string') throw mismatch(field, 'text', value);
  if (value.length > maxLength) {
    throw new InputError(`${field} has ${value.length} characters. The limit is ${maxLength}.`);
  }
  return value;
}

export function readList(field: string, value: unknown, maxLength: number): unknown[] {
  if (!Array.isArray(value)) throw mismatch(field, 'a list', value);
  if (value.length > maxLength) {
    throw new InputError(`${field} has ${value.length} entries. The limit is ${maxLength}.`);
  }
  // Fills the holes of a sparse array, which `map` would skip.
  return Array.from<unknown>(value);
}

/** Splits text at any line ending. */
export const linesOf = (text: string): string[] => text.split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/**
 * Reads a position's text as rows of cells, all of one length. It accepts indentation, blank
 * lines, any line ending and any kind of space.
 */
export function readGrid(field: string, text: string): string[][] {
  const rows = linesOf(text)
    .map((line) => line.split(/[\s\u200b]+/).filter((cell) => cell !== ''))
    .filter((row) => row.length > 0);
  return rectangular(field, rows);
}

/** Returns `rows` if they are all of one length. */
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
