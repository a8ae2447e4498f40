import { english } from '../i18n/translate.ts';

export const formatNumber = (number: number): string => english('{number}', { number });

export const countOf = (count: number, noun: string): string =>
  english(`{count} [${noun}|${noun}s]`, { count });
