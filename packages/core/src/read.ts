import { InputError, mismatch, quote } from './input-error.ts';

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
