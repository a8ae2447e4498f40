// The build reads this module through the list of games, so it imports no package.

/** The page's language. Node has no page. */
const lang = (): string => (typeof document === 'object' && document.documentElement.lang) || 'en';

export const formatNumber = (number: number): string => number.toLocaleString(lang());

export const formatMetres = (metres: number): string => `${formatNumber(metres)} m`;

export function formatSeconds(milliseconds: number): string {
  const options = { minimumFractionDigits: 2, useGrouping: false };
  return `${(Math.floor(milliseconds / 10) / 100).toLocaleString(lang(), options)} s`;
}

/** The hub's English has no comma before "and". */
export const formatList = (items: string[]): string =>
  new Intl.ListFormat(lang().replace(/^en$/, 'en-GB')).format(items);

export const formatDate = (at: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleString(lang(), options);

export const formatDay = (at: number): string => formatDate(at, { dateStyle: 'medium' });

export const formatDateTime = (at: number): string =>
  formatDate(at, { dateStyle: 'medium', timeStyle: 'short' });

export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
