import type { Phrase } from './locales/de.ts';
import type { Label, Labels, Locale } from './translator.ts';

/** `Labels` with no other keys than the phrases of the four games. Use it with `satisfies`. */
export type ExactLabels = Partial<Record<Phrase, Label>>;

/** A call can be marked as pure, so that a bundler leaves out the phrases of the other games. */
export const defineLocale = (lang: string, ...parts: Labels[]): Locale => ({
  lang,
  labels: Object.assign({}, ...parts) as Labels,
});
