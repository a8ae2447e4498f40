import { languageOf, type Translate } from './translator.ts';

// A format takes far longer to make than to use, so each is made once.
const listFormats = new Map<string | undefined, Intl.ListFormat>();
const fixedFormats = new Map<string, Intl.NumberFormat>();

export function formatList(t: Translate, items: string[]): string {
  const lang = languageOf(t);
  const format = listFormats.get(lang) ?? new Intl.ListFormat(lang, { style: 'narrow' });
  listFormats.set(lang, format);
  return format.format(items);
}

/** Like `toFixed`. */
export function formatFixed(t: Translate, number: number, digits: number): string {
  const lang = languageOf(t);
  const key = `${lang} ${digits}`;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format =
    fixedFormats.get(key) ?? new Intl.NumberFormat(lang, { ...options, useGrouping: false });
  fixedFormats.set(key, format);
  return format.format(number);
}
