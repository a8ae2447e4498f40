import { createStore, type StoreApi } from 'zustand/vanilla';
import { english, type Translate } from '../i18n/translate.ts';

/** Something that the player should be told: a damaged save, say, or a full store. */
type Notice = (t: Translate) => string;
export type Notify = (notice: Notice) => void;

export interface NoticeState {
  notices: Notice[];
  notify: Notify;
  dismiss: (notice: Notice) => void;
}

export function createNotices(): StoreApi<NoticeState> {
  // A fault in storage repeats with every move. It is told once.
  const told = new Set<string>();
  return createStore((set) => ({
    notices: [],
    notify(notice) {
      if (told.has(notice(english))) return;
      told.add(notice(english));
      set(({ notices }) => ({ notices: [...notices, notice] }));
    },
    dismiss(notice) {
      set(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
    },
  }));
}
