import fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { packConfig, unpackConfig } from './config-link.ts';

const CONFIG = { mode: 'sandbox', rules: '🌱 🌧️ -> 🌻 . +1', board: '🌱 .\n. 🐝' };
const linkOf = (text) => `#config=1.${deflateSync(text).toString('base64url')}`;
const GOLDEN =
  '#config=1.eJyrVsrNT0lVslIqTsxLScqvUNJRKirNSS1WslL6ML9no8KH-T3L3-_oV9C1AzF3K-gpaBsq6Sgl5ScWpcDU6MXk6Sl8mD9hrlItAM9jH3s';

test('a link reads back, and so does one of format 1', async () => {
  expect(await unpackConfig(await packConfig(CONFIG))).toEqual(CONFIG);
  expect(await unpackConfig(GOLDEN)).toEqual(CONFIG);
});

test('a link that was wrapped, or ends a sentence, still opens', async () => {
  const wrapped = `${GOLDEN.slice(0, 30)}%0D%0A%20${GOLDEN.slice(30)}).`;
  expect(await unpackConfig(wrapped)).toEqual(CONFIG);
});

test('other fragments are passed over', async () => {
  expect(await unpackConfig('#top')).toBeUndefined();
});

test.each([
  [GOLDEN.slice(0, -8), 'cut short'],
  ['#config=', 'cut short'],
  [linkOf('7'), 'cut short'],
  ['#config=2.abc', 'newer release'],
  [linkOf(' '.repeat(3_000_000)), 'more than 2 MB'],
  [`#config=1.${'a'.repeat(500_000)}`, 'longer than any'],
])('bad link %# is refused with its cause', async (hash, cause) => {
  await expect(unpackConfig(hash)).rejects.toThrow(cause);
});

test('a link with one character changed is refused, or is the same', async () => {
  const place = fc.integer({ min: '#config=1.'.length, max: GOLDEN.length - 1 });
  const property = fc.asyncProperty(place, fc.constantFrom(...'Aa0-_%~'), async (at, character) => {
    const read = await unpackConfig([...GOLDEN].with(at, character).join('')).catch(String);
    expect([CONFIG, expect.stringContaining('cut short')]).toContainEqual(read);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
