import { create } from 'zustand';
import { storeChoice } from '../history/room.ts';
import { fieldsAt, SETTINGS_KEY } from '../keys.ts';

/** The first of each is the default. */
const CHOICES = {
  theme: ['system', 'light', 'dark'],
  sound: ['on', 'off'],
  motion: ['system', 'full', 'reduced'],
  contrast: ['system', 'normal', 'high'],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function read(): Settings {
  const stored = fieldsAt(SETTINGS_KEY);
  const chosen = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === stored[name]) ?? choices[0],
  ]);
  return Object.fromEntries(chosen) as Settings;
}

export const useSettings = create<Settings>(read);

/** Where it cannot be stored, a change holds until the page is left. */
export function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  storeChoice(SETTINGS_KEY, useSettings.getState());
}

export function rereadSettings(): void {
  useSettings.setState(read());
}

/** Keeps the page in step with the settings, and the settings with other tabs. */
export function followSettings(): void {
  const apply = ({ theme, motion, contrast }: Settings): void => {
    Object.assign(document.documentElement.dataset, { theme, motion, contrast });
  };
  apply(useSettings.getState());
  useSettings.subscribe(apply);
  addEventListener('storage', ({ key }) => {
    if (key === SETTINGS_KEY) rereadSettings();
  });
}

/** The settings, as the props of a game. */
export function useGameSettings(): Omit<Settings, 'sound'> & { muted: boolean } {
  const { sound, ...look } = useSettings();
  return { ...look, muted: sound === 'off' };
}
