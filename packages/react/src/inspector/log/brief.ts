/** A value as JavaScript would write it, cut off at `most` characters. The rest is not read. */
export function brief(value: unknown, most = 200): string {
  let text = '';
  for (const token of tokensOf(value)) {
    text += token;
    if (text.length > most) return `${text.slice(0, most).replace(/\p{Surrogate}$/u, '')}…`;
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
