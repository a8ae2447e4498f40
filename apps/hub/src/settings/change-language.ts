import { updateSummary } from '../daily/days.ts';
import { announceChange } from '../history/database.ts';
import { cacheLanguage } from '../offline.ts';
import { fetchLocale, showLocale } from './language.ts';
import { useSettings, type Settings } from './settings.ts';

/** public/theme.js does the same for the page's first paint. */
function tagOf(choice: Settings['language']): string {
  const preferred = navigator.languages.find((tag) => /^(en|de|es|ja)\b/.test(tag)) ?? 'en';
  return choice === 'system' ? preferred.replace(/^en.*/, 'en') : choice;
}

/** Fetches a language and makes it the page's, unless another has been chosen meanwhile. */
export async function changeLanguage(choice: Settings['language']): Promise<void> {
  const locale = await fetchLocale(tagOf(choice));
  if (choice !== useSettings.getState().language) return;
  showLocale(locale);
  if (!import.meta.env.DEV) cacheLanguage().catch(() => undefined);
  // The summary of the latest days holds results as text.
  void updateSummary().then(announceChange);
}
