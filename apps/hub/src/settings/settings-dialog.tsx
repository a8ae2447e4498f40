import { NewerFormatError } from '@games/core/kit';
import { readValue, writeValue } from '@games/react/storage';
import type { ReactElement } from 'react';
import { settingsKey } from '../keys.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Options } from '../ui/options.tsx';
import { useSettings, type Settings } from './settings.ts';

const SWITCH = { on: 'On', off: 'Off' };

const ROWS: { [Name in keyof Settings]: [title: string, labels: Record<Settings[Name], string>] } =
  {
    theme: ['Theme', { system: 'System', light: 'Light', dark: 'Dark' }],
    music: ['Music', SWITCH],
    effects: ['Effects', SWITCH],
    vibration: ['Vibration', SWITCH],
    motion: ['Motion', { system: 'System', full: 'Full', reduced: 'Reduced' }],
    contrast: ['Contrast', { system: 'System', normal: 'Normal', high: 'High' }],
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
    <Dialog title="Settings" onClose={onClose}>
      {rows.map(([name, [title, labels]]) => (
        <Options
          key={name}
          name={title}
          value={settings[name as keyof Settings]}
          options={Object.entries(labels)}
          onChange={(choice) => {
            changeSettings({ [name]: choice });
          }}
        />
      ))}
    </Dialog>
  );
}
