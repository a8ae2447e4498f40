import { create } from 'zustand';
import { persist } from 'zustand/middleware';

export const STORAGE_KEY = 'game-hub';
const KEY = `${STORAGE_KEY}:settings`;

export type Theme = 'light' | 'dark' | 'system';

interface Settings {
  theme: Theme;
}

function readSettings(stored: unknown): Settings {
  const theme: unknown = stored instanceof Object ? Reflect.get(stored, 'theme') : undefined;
  return { theme: theme === 'light' || theme === 'dark' ? theme : 'system' };
}

export const useSettings = create<Settings>()(
  persist(() => readSettings(undefined), { name: KEY, version: 1, merge: readSettings }),
);

export function setTheme(theme: Theme): void {
  try {
    useSettings.setState({ theme });
  } catch {
    // Storage is full. The theme has changed, and holds until the page is left.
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
