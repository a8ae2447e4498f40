export const formatNumber = (number: number): string => number.toLocaleString('en');

export const formatSeconds = (milliseconds: number): string =>
  `${(Math.floor(milliseconds / 10) / 100).toFixed(2)} s`;

export const formatCount = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatDay = (at: number): string =>
  new Date(at).toLocaleDateString('en', { dateStyle: 'medium' });

export const formatDateTime = (at: number): string =>
  new Date(at).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The label of scores from before a change to the rules. It has a number where it needs one. */
export const earlierRules = (version: number, latest: number): string =>
  latest > 2 ? `earlier rules, version ${version}` : 'earlier rules';
