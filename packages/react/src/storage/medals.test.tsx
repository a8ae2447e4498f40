import { expect, test } from 'vitest';
import { addMedal, countMedals, mergeStored } from './index.ts';

const win = (storageKey, ...seeds) => {
  for (const seed of seeds) addMedal(storageKey, { game: 'dig', seed });
};
const exportTo = (to, from) =>
  mergeStored(to, { 'shared:medals': JSON.parse(localStorage.getItem(`${from}:shared:medals`)) });
const carryTo = (to, from) =>
  mergeStored(to, { 'shared:medals': { format: 1, boards: [], total: [countMedals(from)] } });

test('a board counts once, and an assisted game not at all', () => {
  win('a', 'x', 'x');
  addMedal('a', { game: 'emojinos', seed: 'x' });
  addMedal('a', { game: 'dig', seed: 'y', assisted: true });
  expect([countMedals('a'), countMedals('b')]).toEqual([2, 0]);
});

test('an import keeps the boards of both browsers, each once', () => {
  win('a', 'x', 'y');
  win('b', 'y', 'z');
  exportTo('a', 'b');
  exportTo('a', 'b');
  expect(countMedals('a')).toBe(3);
});

test('a carried count goes on growing, and does not grow by going back and forth', () => {
  win('a', 'x', 'y', 'z');
  carryTo('b', 'a');
  win('b', 'new');
  exportTo('a', 'b');
  carryTo('b', 'a');
  exportTo('b', 'a');
  expect([countMedals('a'), countMedals('b')]).toEqual([4, 4]);
});

test('a newer list is left alone, and a damaged one is kept aside', () => {
  localStorage.setItem('a:shared:medals', '{"format":2}');
  localStorage.setItem('b:shared:medals', '{"format":1,"boards":3}');
  win('a', 'x');
  win('b', 'x');
  expect([localStorage.getItem('a:shared:medals'), countMedals('b')]).toEqual(['{"format":2}', 1]);
  expect(Object.keys(localStorage).filter((key) => key.startsWith('damaged:'))).toHaveLength(1);
});
