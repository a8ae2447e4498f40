import { createStore, type StoreApi } from 'zustand/vanilla';

export interface Speech {
  text: string;
  count: number;
  /** Has a screen reader say `text`, even if it has just said the same. */
  say: (text: string) => void;
}

export function createSpeech(): StoreApi<Speech> {
  return createStore((set) => ({
    text: '',
    count: 0,
    say(text) {
      set(({ count }) => ({ text, count: count + 1 }));
    },
  }));
}
