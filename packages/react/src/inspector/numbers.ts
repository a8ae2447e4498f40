import { english } from '../shared/words/translate.ts';

export const formatNumber = (number: number): string => english('{number}', { number });

export const countOf = (count: number, noun: string): string =>
  english(`{count} [${noun}|${noun}s]`, { count });
