import type { GameProps } from '@games/react';
import { readValue } from '@games/react/storage';
import { create } from 'zustand';
import { settingsKey } from '../keys.ts';
import { getLocale } from '../translate.ts';

/** The first of each is the default. */
const CHOICES = {
  language: ['system', 'en', 'de', 'es', 'ja'],
  theme: ['system', 'light', 'dark'],
  music: ['on', 'off'],
  effects: ['on', 'off'],
  vibration: ['on', 'off'],
  motion: ['system', 'full', 'reduced'],
  contrast: ['system', 'normal', 'high'],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

function read(): Settings {
  const { sound, ...others } = readValue(settingsKey).value ?? {};
  // Earlier releases had one switch for all three.
  const stored: typeof others = { music: sound, effects: sound, vibration: sound, ...others };
  const chosen = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === stored[name]) ?? choices[0],
  ]);
  return Object.fromEntries(chosen) as Settings;
}

export const useSettings = create<Settings>(read);

export function reloadSettings(): void {
  useSettings.setState(read());
}

/** Applies the settings to the page, and reloads them when another tab changes them. */
export function syncSettings(): void {
  const apply = ({ theme, motion, contrast }: Settings): void => {
    Object.assign(document.documentElement.dataset, { theme, motion, contrast });
  };
  apply(useSettings.getState());
  useSettings.subscribe(apply);
  addEventListener('storage', ({ key }) => {
    if (key === settingsKey.path) reloadSettings();
  });
}

type BoardSettings = Pick<
  GameProps,
  'locale' | 'theme' | 'motion' | 'contrast' | 'music' | 'soundEffects' | 'vibration'
>;

/** The settings, as the props of a game. */
export function useGameSettings(): BoardSettings {
  const { theme, motion, contrast, music, effects, vibration } = useSettings();
  return {
    locale: getLocale(),
    theme,
    motion,
    contrast,
    music: music === 'on',
    soundEffects: effects === 'on',
    vibration: vibration === 'on',
  };
}
