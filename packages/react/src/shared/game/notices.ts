import { createStore, type StoreApi } from 'zustand/vanilla';

export interface NoticeState {
  /** What the player should be told: a damaged save, say, or a full store. */
  notices: string[];
  notify: (text: string) => void;
  dismiss: (text: string) => void;
}

export function createNotices(): StoreApi<NoticeState> {
  // A fault in storage repeats with every move. It is told once.
  const told = new Set<string>();
  return createStore((set) => ({
    notices: [],
    notify(text) {
      if (told.has(text)) return;
      told.add(text);
      set(({ notices }) => ({ notices: [...notices, text] }));
    },
    dismiss(text) {
      set(({ notices }) => ({ notices: notices.filter((notice) => notice !== text) }));
    },
  }));
}
