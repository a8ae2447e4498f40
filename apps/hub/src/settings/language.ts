// Fetches the phrases of the page's language, a part at a time. site/phrases.ts makes the parts.
import type { Locale } from '@games/react/translate';
import { getLocale, phrase, setLocale, t } from '../translate.ts';

/** The parts that the page has needed so far. Part 0 is that of its first script. */
const parts = new Set([0]);

const ENGLISH_TITLE = document.title;

/** How site/html.ts begins the titles of the pages that are not a game's. */
const TITLES = [
  phrase('Calendar'),
  phrase('Embed'),
  phrase('History'),
  phrase('Leaderboards'),
  phrase('Move your progress'),
  phrase('Page not found'),
];

async function fetchPart({ lang, labels }: Locale, part: number): Promise<void> {
  if (lang === 'en') return;
  const code = lang.slice(0, 2);
  const address = import.meta.env.DEV
    ? `/src/locales/${code}.ts`
    : `./phrases/${code}.PHRASES_HASH.${part}.js`;
  const module = (await import(/* @vite-ignore */ address)) as { default: object };
  Object.assign(labels, module.default);
}

/** The build wraps each `import()` in this. Phrases that cannot be fetched stay English. */
async function withPhrases<Module>(part: number, loading: Promise<Module>): Promise<Module> {
  parts.add(part);
  const fetching = fetchPart(getLocale(), part).catch(() => undefined);
  return (await Promise.all([loading, fetching]))[0];
}

Object.assign(globalThis, { withPhrases });

/** Rejects if a part cannot be fetched. */
export async function fetchLocale(lang: string): Promise<Locale> {
  const locale = { lang, labels: {} };
  // The page may come to need another part meanwhile.
  for (let fetched = 0; fetched < parts.size;) {
    const more = [...parts].slice(fetched);
    fetched += more.length;
    await Promise.all(more.map((part) => fetchPart(locale, part)));
  }
  return locale;
}

export function showLocale(locale: Locale): void {
  setLocale(locale);
  document.documentElement.lang = locale.lang;
  const name = TITLES.find((each) => ENGLISH_TITLE.startsWith(`${each} ·`));
  if (name) document.title = ENGLISH_TITLE.replace(name, t(name));
}
