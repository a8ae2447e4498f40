import { NewerFormatError } from '@games/core/kit';
import { readValue, writeValue } from '@games/react/storage';
import type { ReactElement } from 'react';
import { settingsKey } from '../keys.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Options } from '../ui/options.tsx';
import { useSettings, type Settings } from './settings.ts';

const ROWS: { [Name in keyof Settings]: [title: string, labels: Record<Settings[Name], string>] } =
  {
    theme: ['Theme', { system: 'System', light: 'Light', dark: 'Dark' }],
    sound: ['Sound and vibration', { on: 'On', off: 'Off' }],
    motion: ['Motion', { system: 'System', full: 'Full', reduced: 'Reduced' }],
    contrast: ['Contrast', { system: 'System', normal: 'Normal', high: 'High' }],
  };

/** Where it cannot be stored, a change lasts until the page is left. */
function changeSettings(change: Partial<Settings>): void {
  useSettings.setState(change);
  const isNewer = readValue(settingsKey).error instanceof NewerFormatError;
  if (!isNewer) writeValue(settingsKey, useSettings.getState());
}

export default function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      {Object.entries(ROWS).map(([name, [title, labels]]) => (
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
