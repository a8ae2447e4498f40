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

test('plurals and numbers follow the locale’s language', () => {
  const t = translator({}, { lang: 'fr', labels: { [MOVES]: '{count} [coup|coups]' } });
  expect([0, 1.5, 2].map((count) => t(MOVES, { count }))).toEqual([
    '0 coup',
    '1,5 coup',
    '2 coups',
  ]);
});

test('a word with two meanings takes its own label, then the plain word’s, then the locale’s', () => {
  const locale = { lang: 'de', labels: { Dig: 'Dig', 'Dig @move': 'Graben' } };
  const all = [{ 'Dig @move': 'Los', Dig: 'Buddeln' }, { Dig: 'Buddeln' }, {}];
  expect(all.map((labels) => translator(labels, locale)('Dig @move'))).toEqual([
    'Los',
    'Buddeln',
    'Graben',
  ]);
  expect(english('Dig @move')).toBe('Dig');
});
