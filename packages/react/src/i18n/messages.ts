import { SLOT, type Translate } from './translator.ts';

/** Matches the English that a phrase gives, and captures its values. */
function patternOf(phrase: string): RegExp {
  const source = phrase
    .replace(/[.*+?^$()\\]/g, '\\$&')
    .replace(SLOT, (_, name?: string, one?: string, other?: string) =>
      name ? `(?<${name}>.+?)` : `(?:${one ?? ''}|${other ?? ''})`,
    );
  return new RegExp(`^${source}$`, 's');
}

/**
 * Translates finished English, such as the message of an error from a headless package. It finds
 * the first of `phrases` that the message fills in, and translates that and each of its values.
 * A message that fits none stays as it is.
 */
export function translateMessage(t: Translate, message: string, phrases: string[]): string {
  const whole = t(message);
  if (whole !== message) return whole;
  for (const phrase of phrases) {
    const found = patternOf(phrase).exec(message)?.groups;
    if (!found) continue;
    const values = Object.entries(found).map(
      ([name, value]) => [name, translateMessage(t, value, phrases)] as const,
    );
    return t(phrase, Object.fromEntries(values));
  }
  return message;
}
