type Values = Record<string, string | number>;

/** A function gets the values that its phrase names. */
export type Label = string | ((values: Values) => string);

/** Translations, by the English phrase. */
export type Labels = Partial<Record<string, Label>>;

/** A language: its translations, and the BCP 47 tag that its plurals, numbers and dates follow. */
export interface Locale {
  lang: string;
  labels: Labels;
}

/**
 * Returns a phrase in the player's language. `{name}` in it is one of `values`, and `[move|moves]`
 * follows `count`. An ending such as ` @replay` is not shown: it tells two meanings of a word apart.
 * Write the phrase out in the call, which is where the catalogue finds it.
 */
export type Translate = (phrase: string, values?: Values) => string;

/** Marks a phrase for the catalogue, where it is translated later. */
export const phrase = <Text extends string>(text: Text): Text => text;

export const SLOT = /\{(\w+)\}|\[([^[\]|]*)\|([^[\]|]*)\]/g;

const find = (labels: Labels | undefined, key: string): Label | undefined =>
  labels && Object.hasOwn(labels, key) ? labels[key] : undefined;

/** A phrase is taken from `labels`, or else from `locale`, or else stays English. */
export function translator(labels?: Labels, locale?: Locale): Translate {
  const lang = locale?.lang ?? 'en';
  const numbers = new Intl.NumberFormat(lang);
  const plurals = new Intl.PluralRules(lang);
  const t: Translate = (key, values) => {
    if (key === '{lang}') return lang;
    const shown = key.replace(/ @\w+$/, '');
    const label = find(labels, key) ?? find(labels, shown) ?? find(locale?.labels, key) ?? shown;
    if (typeof label === 'function') return label(values ?? {});
    if (!values) return label;
    return label.replace(SLOT, (slot, name?: string, one = '', other = '') => {
      if (!name) return (plurals.select(Number(values.count)) === 'one' ? one : other) as string;
      const value = values[name] ?? slot;
      if (typeof value === 'string') return value;
      return key === '{number}' ? numbers.format(value) : t('{number}', { number: value });
    });
  };
  return t;
}

export const english = translator();

/** The tag of the language that `t` translates into, for `Intl`. */
export const languageOf = (t: Translate): string => t('{lang}');

export const formatNumber = (t: Translate, number: number): string => t('{number}', { number });
