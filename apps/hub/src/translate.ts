// The page has one language at a time, so `t` is a plain function. Call it while rendering or
// handling an event: a module is evaluated before its phrases have arrived.
import { translator, type Locale, type Translate } from '@games/react/translate';

let locale: Locale = { lang: 'en', labels: {} };
let translate = translator();

/** It holds the games' phrases too. */
export const getLocale = (): Locale => locale;

export function setLocale(next: Locale): void {
  locale = next;
  translate = translator({}, next);
}

export const t: Translate = (text, values) => translate(text, values);

/** Marks a phrase for the catalogue, where it is translated later. */
export const phrase = (text: string): string => text;
