import { expect, test } from 'vitest';
import { readQuery } from './address.ts';

test.each([
  ['', {}],
  ['?utm_source=chat', {}],
  ['?seed=a+b%20%F0%9F%8C%B1', { seed: 'a b 🌱' }],
  ['?seed=100%', { seed: '100%' }],
  ['?seed=daily-2026-12-25).', { seed: 'daily-2026-12-25' }],
  ['?seed=daily%5C-2026%5C-12%5C-25%E2%80%8B', { seed: 'daily-2026-12-25' }],
  ['?seed=d2s5d9vqsg),', { seed: 'd2s5d9vqsg' }],
  ['?seed%3Da%3Db', { seed: 'a=b' }],
  ['?seed=a?utm_source=chat', { seed: 'a' }],
  ['?seed=why?&amp;as=b', { seed: 'why?', saveAs: 'b' }],
  ['?seed=a.&as=b', { seed: 'a.', saveAs: 'b' }],
  ['?mode=5%C3%975', { mode: '5x5' }],
  ['?mode=Adventure&level=3).', { mode: 'adventure', level: 3 }],
  ['?mode=timed).', { mode: 'timed' }],
  ['?mode=puzzle&level=two', { mode: 'puzzle', level: 'two' }],
  ['?mode=&level=3', {}],
  ['?seed=a&seed=a', { seed: 'a' }],
  ['?seed=a&seed=b', { problem: expect.stringContaining('more than one seed') }],
  ['?seed=', { problem: expect.stringContaining('is empty') }],
  [`?seed=${'x'.repeat(1001)}`, { problem: expect.stringContaining('The limit is 1000') }],
])('address %#', (search, expected) => {
  expect(readQuery(search)).toEqual(expected);
});
