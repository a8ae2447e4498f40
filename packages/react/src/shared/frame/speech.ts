import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Translate } from '../words/translate.ts';

export interface Speech {
  text: string;
  count: number;
  /** Has a screen reader say `text`, even if it has just said the same. */
  say: (text: string) => void;
  /** In the language of the moment, for listeners that outlive a render. */
  t: Translate;
}

export function createSpeech(t: Translate): StoreApi<Speech> {
  return createStore((set) => ({
    text: '',
    count: 0,
    t,
    say(text) {
      set(({ count }) => ({ text, count: count + 1 }));
    },
  }));
}
