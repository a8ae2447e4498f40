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
