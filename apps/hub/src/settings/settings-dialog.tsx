import { NewerFormatError } from '@games/core/kit';
import { readValue, writeValue } from '@games/react/storage';
import type { ReactElement } from 'react';
import { settingsKey } from '../keys.ts';
import { phrase, t } from '../translate.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Options } from '../ui/options.tsx';
import { useSettings, type Settings } from './settings.ts';

const SWITCH = { on: phrase('On'), off: phrase('Off') };

const ROWS: { [Name in keyof Settings]: [title: string, labels: Record<Settings[Name], string>] } =
  {
    // Each language has its own name, so that its speakers find it from any other.
    language: [
      phrase('Language'),
      { system: phrase('System'), en: 'English', de: 'Deutsch', es: 'Español', ja: '日本語' },
    ],
    theme: [
      phrase('Theme'),
      { system: phrase('System'), light: phrase('Light'), dark: phrase('Dark') },
    ],
    music: [phrase('Music'), SWITCH],
    effects: [phrase('Effects'), SWITCH],
    vibration: [phrase('Vibration'), SWITCH],
    motion: [
      phrase('Motion'),
      { system: phrase('System'), full: phrase('Full'), reduced: phrase('Reduced') },
    ],
    contrast: [
      phrase('Contrast'),
      { system: phrase('System'), normal: phrase('Normal'), high: phrase('High') },
    ],
  };

/** Where it cannot be stored, a change lasts until the page is left. */
function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  const isNewer = readValue(settingsKey).error instanceof NewerFormatError;
  const settings = useSettings.getState();
  // A tab that still runs an earlier release knows only `sound`.
  if (!isNewer) writeValue(settingsKey, { ...settings, sound: settings.effects });
}

/** A laptop's browser may have `vibrate` too, and does nothing with it. */
const canVibrate = (): boolean => 'vibrate' in navigator && navigator.maxTouchPoints > 0;

export default function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const settings = useSettings();
  const rows = Object.entries(ROWS).filter(([name]) => name !== 'vibration' || canVibrate());
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      {rows.map(([name, [title, labels]]) => (
        <Options
          key={name}
          name={t(title)}
          value={settings[name as keyof Settings]}
          options={Object.entries(labels).map(([choice, label]) => [choice, t(label)])}
          onChange={(choice) => {
            changeSettings({ [name]: choice });
          }}
        />
      ))}
    </Dialog>
  );
}
