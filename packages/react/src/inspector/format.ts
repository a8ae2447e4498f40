import { english } from '../i18n/translate.ts';

export const formatNumber = (number: number): string => english('{number}', { number });

export const countOf = (count: number, noun: string): string =>
  english(`{count} [${noun}|${noun}s]`, { count });

/** A value as JavaScript would write it, cut off at `maxLength`. The rest is not read. */
export function preview(value: unknown, maxLength = 200): string {
  let text = '';
  for (const token of tokensOf(value)) {
    text += token;
    if (text.length > maxLength)
      return `${text.slice(0, maxLength).replace(/\p{Surrogate}$/u, '')}…`;
  }
  return text;
}

function* tokensOf(value: unknown): Generator<string> {
  if (typeof value !== 'object' || value === null) {
    const isFraction = typeof value === 'number' && !Number.isInteger(value);
    if (typeof value === 'string') yield JSON.stringify(value);
    else yield String(isFraction ? Number(value.toPrecision(6)) : value);
    return;
  }
  const isList = Array.isArray(value);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    yield isList ? separator : `${separator}${key}: `;
    yield* tokensOf(item);
    separator = ', ';
  }
  yield isList ? ']' : '}';
}
