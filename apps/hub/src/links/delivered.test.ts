import { expect, test } from 'vitest';
import { cleanFragment, intendedAddress } from './delivered.ts';

const ROOT = 'https://example.test/hub/';
const intended = (rest) =>
  intendedAddress(new URL(ROOT + rest).href, ROOT, ['2048', 'bubble-jam'])?.slice(ROOT.length);

test.each([
  ['2048/%23try=2.3.abc', '2048/#try=2.3.abc'],
  ['2048%2523try%253D2.3.abc', '2048/#try%253D2.3.abc'],
  ['2048/%23try=1.3.a\\_c?fbclid=x', '2048/#try=1.3.a_c?fbclid=x'],
  ['2048/\\#try=2.3.abc', '2048/#try=2.3.abc'],
  ['2048/%3Fseed%3Da%2526b%26as%3Dc%23try', '2048/?seed=a%26b&as=c#try'],
  ['2048/&utm_source=chat', '2048/?utm_source=chat'],
  ['2048/).', '2048/'],
  ['Bubble\\-jam/%E2%80%8B?seed=a', 'bubble-jam/?seed=a'],
  ['),', ''],
  ['2048/', undefined],
  ['2048/more', undefined],
  ['/other.test/', undefined],
])('%s leads to %s', (delivered, meant) => {
  expect(intended(delivered)).toBe(meant);
});

test('a dash that stands for two hyphens is taken apart', () => {
  expect(cleanFragment('#try=1.4.a%E2%80%94b')).toBe('#try=1.4.a--b');
});
