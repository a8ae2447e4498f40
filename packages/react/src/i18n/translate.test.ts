import { expect, test } from 'vitest';
import { english, translator } from './translate.ts';

const MOVES = '{count} [move|moves]';

test('English fills in values, and follows the count', () => {
  expect([1, 1200].map((count) => english(MOVES, { count }))).toEqual(['1 move', '1,200 moves']);
});

test('a label is a text of the same kind, or a function', () => {
  expect(translator({ [MOVES]: '[Zug|Züge]: {count}' })(MOVES, { count: 2 })).toBe('Züge: 2');
  expect(translator({ [MOVES]: ({ count }) => `${count + 1}` })(MOVES, { count: 2 })).toBe('3');
});

test('one label formats every number', () => {
  const t = translator({ '{number}': ({ number }) => number.toLocaleString('de') });
  expect(t(MOVES, { count: 1200 })).toBe('1.200 moves');
});

test('a player’s text stays as it is', () => {
  expect(english('Kept {name}.', { name: '{name} [a|b] $&' })).toBe('Kept {name} [a|b] $&.');
  expect(english('constructor')).toBe('constructor');
});
