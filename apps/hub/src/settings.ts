import { create } from 'zustand';
import { createJSONStorage, persist, type StateStorage } from 'zustand/middleware';

export const STORAGE_KEY = 'game-hub';
const KEY = `${STORAGE_KEY}:settings`;

const VERSION = 1;

export type Theme = 'light' | 'dark' | 'system';

interface Settings {
  theme: Theme;
}

function readSettings(stored: unknown): Settings {
  const theme: unknown = stored instanceof Object ? Reflect.get(stored, 'theme') : undefined;
  return { theme: theme === 'light' || theme === 'dark' ? theme : 'system' };
}

function isFromNewerRelease(text: string | null): boolean {
  try {
    return (JSON.parse(text ?? '') as { version: number }).version > VERSION;
  } catch {
    return false;
  }
}

/** Settings from a newer release are neither read nor written over. */
const storage: StateStorage = {
  getItem(key) {
    const text = localStorage.getItem(key);
    return isFromNewerRelease(text) ? null : text;
  },
  setItem(key, text) {
    if (!isFromNewerRelease(localStorage.getItem(key))) localStorage.setItem(key, text);
  },
  removeItem(key) {
    localStorage.removeItem(key);
  },
};

export const useSettings = create<Settings>()(
  persist(() => readSettings(undefined), {
    name: KEY,
    version: VERSION,
    storage: createJSONStorage(() => storage),
    merge: readSettings,
  }),
);

export function setTheme(theme: Theme): void {
  try {
    useSettings.setState({ theme });
  } catch {
    // Storage is full or blocked. The theme has changed, and holds until the page is left.
  }
}

/** Keeps the page's theme in step with the setting, and the setting with other tabs. */
export function followSettings(): void {
  const apply = ({ theme }: Settings): void => {
    document.documentElement.dataset.theme = theme;
  };
  apply(useSettings.getState());
  useSettings.subscribe(apply);
  window.addEventListener('storage', ({ key }) => {
    if (key === KEY) void useSettings.persist.rehydrate();
  });
}
