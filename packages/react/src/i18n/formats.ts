import { languageOf, type Translate } from './translator.ts';

export const formatList = (t: Translate, items: string[]): string =>
  new Intl.ListFormat(languageOf(t), { style: 'narrow' }).format(items);

const fixedFormats = new Map<string, Intl.NumberFormat>();

/** Like `toFixed`. Clocks call it many times a second, so each format is made once. */
export function formatFixed(t: Translate, number: number, digits: number): string {
  const lang = languageOf(t);
  const key = `${lang} ${digits}`;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  const format =
    fixedFormats.get(key) ?? new Intl.NumberFormat(lang, { ...options, useGrouping: false });
  fixedFormats.set(key, format);
  return format.format(number);
}
