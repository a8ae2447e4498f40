import { expect, test } from 'vitest';
import { reloadSettings, useSettings } from './settings.ts';

test.each([
  [{}, 'on on on'],
  [{ sound: 'on' }, 'on on on'],
  [{ sound: 'off' }, 'off off off'],
  [{ sound: 'off', music: 'on', effects: 'off', vibration: 'on' }, 'on off on'],
])('stored as %o, music, effects and vibration are %s', (stored, expected) => {
  localStorage.setItem('game-hub:settings', JSON.stringify({ format: 1, ...stored }));
  reloadSettings();
  const { music, effects, vibration } = useSettings.getState();
  expect([music, effects, vibration].join(' ')).toBe(expected);
});
