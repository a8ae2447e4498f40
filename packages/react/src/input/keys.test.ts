import { expect, test } from 'vitest';
import { directionKey, historyKey } from './keys.ts';

test.each([
  ['AZERTY', { key: 'z', code: 'KeyW' }, 'up'],
  ['AZERTY, where the letter A is elsewhere', { key: 'a', code: 'KeyQ' }, undefined],
  ['Caps Lock', { key: 'A', code: 'KeyA' }, 'left'],
  ['a Cyrillic layout', { key: 'в', code: 'KeyD' }, 'right'],
  ['the number pad', { key: 'ArrowDown', code: 'Numpad2' }, 'down'],
  ['an on-screen keyboard', { key: 's', code: '' }, 'down'],
  ['Ctrl, which is the browser’s', { key: 's', code: 'KeyS', ctrlKey: true }, undefined],
  ['Alt, which is the browser’s', { key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, undefined],
])('direction keys with %s', (_, key, direction) => {
  expect(directionKey(key)).toBe(direction);
});

test.each([
  [{ key: 'u', code: 'KeyU' }, 'undo'],
  [{ key: 'U', code: 'KeyU' }, 'undo'],
  [{ key: 'U', code: 'KeyU', shiftKey: true }, 'redo'],
  [{ key: 'z', code: 'KeyW', ctrlKey: true }, 'undo'],
  [{ key: 'z', code: 'KeyW' }, undefined],
  [{ key: 'я', code: 'KeyZ', metaKey: true }, 'undo'],
  [{ key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  [{ key: 'y', code: 'KeyY', ctrlKey: true }, 'redo'],
  [{ key: 'u', code: 'KeyU', ctrlKey: true }, undefined],
])('%j means %s', (key, meaning) => {
  expect(historyKey(key)).toBe(meaning);
});
