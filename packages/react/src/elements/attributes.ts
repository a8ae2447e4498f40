// The props that an element takes, and how each is read from the text of an attribute.
import type { DigProps } from '../games/dig/index.ts';

/** What only React can give, and the callbacks that are events. */
type NotAProperty =
  | Exclude<Extract<keyof DigProps, `on${string}`>, 'onNewGame'>
  | 'className'
  | 'style'
  | 'atEnd'
  | 'renderEnd'
  | 'End'
  | 'beforeTitle'
  | 'inMenu'
  | 'besideBoard';

export type PropName = Exclude<keyof DigProps, NotAProperty> | 'renderTile';

/** Throws an error whose message follows the attribute's name. */
type Reader = (text: string, attribute: string) => unknown;

const LANGUAGES = ['en', 'de', 'es', 'ja'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The language of a tag such as `de-AT`, if the games have it. */
export const languageOf = (tag: string): Language | undefined =>
  LANGUAGES.find((each) => each === tag.toLowerCase().split('-')[0]);

function refuse(expected: string, text: string): never {
  throw new Error(`must be ${expected}, not ${JSON.stringify(text.slice(0, 40))}.`);
}

const text: Reader = (value) => value;

const number: Reader = (value) =>
  /^\s*\d+\s*$/.test(value) ? Number(value) : refuse('a whole number', value);

/** `false` is needed for what is on by default, and is what most templates write. */
const flag: Reader = (value, attribute) =>
  ['', 'true', attribute, attribute.replaceAll('-', '')].includes(value) ||
  (value === 'false' ? false : refuse('empty, "true" or "false"', value));

const json: Reader = (value) => {
  try {
    return JSON.parse(value) as unknown;
  } catch (cause) {
    throw new Error(`is not JSON, whose names need "quotes" too. ${(cause as Error).message}`, {
      cause,
    });
  }
};

const language: Reader = (value) =>
  languageOf(value) ? value : refuse(`one of ${LANGUAGES.join(', ')}`, value);

const never: Reader = () => {
  throw new Error('cannot be text. Set it as a property, from a script.');
};

const READERS: Record<PropName, Reader> = {
  seed: text,
  storageKey: text,
  saveAs: text,
  mode: text,
  modeName: text,
  theme: text,
  motion: text,
  contrast: text,
  locale: language,
  level: number,
  version: number,
  paused: flag,
  readOnly: flag,
  live: flag,
  muted: flag,
  music: flag,
  soundEffects: flag,
  vibration: flag,
  autoFocus: flag,
  pageKeys: flag,
  pageSwipes: flag,
  tutorial: flag,
  config: json,
  record: json,
  controls: json,
  labels: json,
  skin: json,
  ghost: json,
  rivals: never,
  storage: never,
  review: never,
  expert: never,
  onNewGame: never,
  renderTile: never,
  linkTo: never,
  linkToReplay: never,
  inspect: never,
};

export const PROP_NAMES = Object.keys(READERS) as PropName[];

const attributeOf = (name: PropName): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** The props, by their attributes. HTML makes `readonly` of `readOnly`, so that counts too. */
export const ATTRIBUTES = new Map(
  PROP_NAMES.flatMap((name) => [[attributeOf(name), name] as const, [name.toLowerCase(), name]]),
);

export interface Given {
  value: unknown;
  /** Why `value` is still the text that was given. */
  error?: string;
}

/** Reads text as an attribute's, also from a property: frameworks set one if it exists. */
export function readGiven(name: PropName, value: unknown): Given {
  if (typeof value !== 'string') return { value: value ?? undefined };
  const attribute = attributeOf(name);
  try {
    return { value: READERS[name](value, attribute) };
  } catch (error) {
    return { value, error: `The attribute ${attribute} ${(error as Error).message}` };
  }
}
