import { useSyncExternalStore, type ReactElement } from 'react';
import { setTheme, useSettings } from './settings.ts';

const systemDark = matchMedia('(prefers-color-scheme: dark)');

function subscribe(listener: () => void): () => void {
  systemDark.addEventListener('change', listener);
  return () => {
    systemDark.removeEventListener('change', listener);
  };
}

const SUN =
  'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-5v1.5m0 15V21M3 12h1.5m15 0H21M5.6 5.6l1.1 1.1m10.6 10.6 1.1 1.1m0-12.8-1.1 1.1M6.7 17.3l-1.1 1.1';
const MOON = 'M10.5 4a8.1 8.1 0 1 0 9.5 9.5A7 7 0 0 1 10.5 4';

export function ThemeButton(): ReactElement {
  const system = useSyncExternalStore(subscribe, () => (systemDark.matches ? 'dark' : 'light'));
  const theme = useSettings((settings) => settings.theme);
  const other = (theme === 'system' ? system : theme) === 'dark' ? 'light' : 'dark';
  return (
    <button
      type="button"
      className="hub-tool"
      aria-label={`Switch to the ${other} theme`}
      // A click leaves the focus in the game.
      onMouseDown={(event) => {
        event.preventDefault();
      }}
      onClick={() => {
        // Choosing what the system has goes back to following it.
        setTheme(other === system ? 'system' : other);
      }}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={other === 'dark' ? MOON : SUN} />
      </svg>
    </button>
  );
}
