import { createContext, useContext } from 'react';

type Values = Record<string, string | number>;

/** Translations, by the English phrase. A function gets the values that the phrase names. */
export type Labels = Partial<Record<string, string | ((values: Values) => string)>>;

/**
 * Returns a phrase in the player's language. `{name}` in it is one of `values`, and `[move|moves]`
 * follows `count`. Write the phrase out in the call, which is where the catalogue finds it.
 */
export type Translate = (phrase: string, values?: Values) => string;

/** Marks a phrase for the catalogue, where it is translated later. */
export const phrase = <Text extends string>(text: Text): Text => text;

const NUMBER = new Intl.NumberFormat('en');
const SLOT = /\{(\w+)\}|\[([^[\]|]*)\|([^[\]|]*)\]/g;

export function translator(labels: Labels = {}): Translate {
  const t: Translate = (english, values) => {
    const label = (Object.hasOwn(labels, english) ? labels[english] : undefined) ?? english;
    if (typeof label === 'function') return label(values ?? {});
    if (!values) return label;
    return label.replace(SLOT, (slot, name?: string, one = '', other = '') => {
      if (!name) return (values.count === 1 ? one : other) as string;
      const value = values[name] ?? slot;
      if (typeof value === 'string') return value;
      return english === '{number}' ? NUMBER.format(value) : t('{number}', { number: value });
    });
  };
  return t;
}

export const english = translator();

export const formatNumber = (t: Translate, number: number): string => t('{number}', { number });

export const TranslateContext = createContext(english);

export const useTranslate = (): Translate => useContext(TranslateContext);

/** What a screen reader says before it reads a whole board, by the cause of a `replaced` event. */
export const REPLACED_PHRASES = {
  start: phrase('New game.'),
  load: phrase('Game restored.'),
  undo: phrase('Move undone.'),
  seek: phrase('Another moment.'),
};
