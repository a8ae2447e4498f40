import { rules } from '@games/2048';
import { InputError } from '@games/core';
import { rules as dig } from '@games/dig';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { games } from '../game-list.ts';
import { played } from '../play.fixture.ts';
import { challengeFragment, configFragment, readFragment, watchFragment } from './fragments.ts';

const read = (hash) => readFragment(hash, rules);
const { record: RECORD } = played(rules, { most: 40 });
const LINK = await watchFragment(RECORD);
/** As release 0.1.0 made it. It has `_` and `-` in it. */
const { watch } = JSON.parse(readFileSync(`${import.meta.dirname}/../../e2e/samples/links-1.json`));
const OLD_LINK = watch.slice(watch.indexOf('#'));

function forged(kind, text) {
  const data = deflateSync(text).toString('base64url');
  return `#${kind}=1.${data.length}.${data}`;
}

test.each(games)('a game of $name reads back from its link', async ({ loadRules }) => {
  const own = await loadRules();
  for (const most of [0, 1, 7, 60]) {
    const record = { ...played(own, { seed: '🌱 "\n', most }).record, assisted: true };
    expect(await readFragment(await watchFragment(record), own)).toEqual({ watch: record });
  }
});

test('1,000 moves of 2048 fit in a link of 600 characters, also past a win', async () => {
  for (const goal of [2048, 64]) {
    const { record } = played(rules, { config: { size: 8, goal }, most: 1000, seed: 'abcdefghjk' });
    const page = 'https://games.example.org/game-hub/2048/';
    expect(record.moves).toHaveLength(1000);
    expect(record.moves.some(([, move]) => move === 'continue')).toBe(goal === 64);
    expect((page + (await watchFragment(record))).length).toBeLessThanOrEqual(600);
  }
});

test('a config, a challenge and a race read back', async () => {
  const config = { size: 5, goal: 2048 };
  const challenge = { seed: 'a&b#c', config, score: 1204, assisted: true };
  expect(await read(await configFragment(config))).toEqual({ config });
  expect(await read(await challengeFragment(challenge))).toEqual({ challenge });

  const { record: ghost, state } = played(dig);
  const race = await readFragment(await challengeFragment({ ...challenge, ghost }), dig);
  expect(race.challenge).toMatchObject({ seed: 'test', score: dig.score(state), ghost });
});

test('a new link has only letters, digits and full stops after its name', async () => {
  const property = fc.asyncProperty(fc.string({ size: 'medium' }), async (text) => {
    const link = await configFragment({ text });
    expect(link).toMatch(/^#config=2\.\d+\.[A-Za-z\d]+$/);
    expect(await read(link)).toEqual({ config: { text } });
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

const at = (index, text) => (link) => link.slice(0, index) + text + link.slice(index);

test.each([
  ['a full stop', (link) => `${link}.`],
  ['a bracket and words', (link) => `${link}).%20See%20you`],
  ['closing emphasis', (link) => `${link}_*`],
  ['an escaped sign and a capital', (link) => link.replace('watch=', 'Watch%3D')],
  ['a sign escaped twice', (link) => link.replace('=', '%253D')],
  [
    'every sign escaped',
    (link) => link.replace(/[=._-]/g, (s) => `%${s.charCodeAt(0).toString(16)}`),
  ],
  ['Markdown’s escapes', (link) => link.replace(/[=._-]/g, '\\$&')],
  ['those escaped in turn', (link) => link.replace(/[_-]/g, '%5C$&')],
  ['stars for underscores', (link) => link.replaceAll('_', '*')],
  ['HTML’s escapes', (link) => link.replace(/[=_]/g, (sign) => `&#${sign.charCodeAt(0)};`)],
  ['a tracking parameter', (link) => `${link}?utm_source=chat&fbclid=IwAR0`],
  ['a second fragment', (link) => `${link}#:~:text=a`],
  ['a line break', at(30, '%0D%0A%20')],
  ['a break in its name', at(3, '%20')],
  ['a quoted reply', at(30, '%0A%3E%20')],
  ['a quoted reply in HTML', at(30, '%3Cbr%3E&gt;&nbsp;')],
  ['a web page’s break', at(30, '%3Cwbr/%3E')],
  ['a mail’s soft break', (link) => at(30, '=%0D%0A')(link).replace('=', '=3D')],
  ['an unseen space', at(9, '%E2%80%8B')],
  ['a joiner, a byte order mark and a direction mark', at(8, '%E2%81%A0%EF%BB%BF%E2%80%8E')],
])('a link of either format with %s still opens', async (_, deliver) => {
  expect(await read(deliver(LINK))).toEqual({ watch: RECORD });
  expect(await read(deliver(OLD_LINK))).toEqual(await read(OLD_LINK));
});

test('a new link opens with a hyphen at a line break', async () => {
  expect(await read(at(30, '-%0A')(LINK))).toEqual({ watch: RECORD });
});

test('a score’s id is read without what a chat puts around it', async () => {
  expect(await read('#score%3D12%E2%80%8Bab_).')).toEqual({ kind: 'score', name: '12ab' });
  expect(await read('#score=12ab?utm_source=a')).toEqual({ kind: 'score', name: '12ab' });
});

test.each(['#top', '#', '#a=b'])('the fragment %s is ignored', async (hash) => {
  expect(await read(hash)).toBeUndefined();
});

test('a link that is cut anywhere says so, with or without a full stop', async () => {
  for (let length = 2; length < LINK.length; length++) {
    await expect(read(LINK.slice(0, length))).rejects.toThrow('cut short');
    await expect(read(`${LINK.slice(0, length)}.`)).rejects.toThrow('cut short');
    await expect(read(`${LINK.slice(0, length)}?utm_source=chat`)).rejects.toThrow('cut short');
  }
});

const head = (fields) =>
  `${JSON.stringify(Object.assign(['2048', 1, {}, 's', 0, 0, 0, [], []], fields))}\n`;

test.each([
  [LINK.replace('=2.', '=3.'), 'newer release'],
  [LINK.replace('watch', 'witch'), 'changed on its way'],
  [`${LINK.slice(0, 40)}xyz${LINK.slice(43)}`, 'changed on its way'],
  [forged('watch', head({ 1: 2 })), 'newer release'],
  [forged('watch', head({ 0: 'dig' })), 'record.game must be "2048"'],
  [forged('watch', head({ 6: 1, 7: ['continue'] })), 'Move 1 of the record'],
  [forged('watch', head({ 6: 1e9 })), 'from 0 to 1000000'],
  [forged('watch', head({ 6: 9, 7: ['up'] })), 'should hold 9 moves'],
  [forged('race', head({})), 'not finished'],
  [forged('try', '{"seed":"s","config":{"size":99}}'), 'config.size'],
  [forged('try', '{"seed":"s","score":"<b>"}'), 'must be a number'],
  [forged('config', '7'), 'changed on its way'],
  [forged('config', ' '.repeat(17_000_000)), 'more than 16 MB'],
  [`#config=1.${'a'.repeat(500_000)}`, 'longer than the 200000'],
])('bad link %# is refused with its cause', async (hash, cause) => {
  await expect(read(hash)).rejects.toThrow(cause);
});

test('a billion ticks are refused before one is played', async () => {
  const tickless = { ...dig, tick: () => expect.unreachable() };
  const hash = forged('watch', head({ 0: 'dig', 4: 1e9 }));
  await expect(readFragment(hash, tickless)).rejects.toThrow('record.ticks must be');
});

const outcomeOf = (hash) =>
  read(hash).catch((error) => (error instanceof InputError ? 'refused' : error));

test('a link with characters changed is refused, or is the same', async () => {
  const change = fc.tuple(
    fc.integer({ min: '#watch='.length, max: LINK.length - 1 }),
    fc.constantFrom(...'Aa019-_%~.#=', ''),
  );
  const property = fc.asyncProperty(fc.array(change, { maxLength: 3 }), async (changes) => {
    const hash = changes.reduce((text, [at, to]) => text.with(at, to), [...LINK]).join('');
    expect([{ watch: RECORD }, 'refused']).toContainEqual(await outcomeOf(hash));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('whatever is packed in a link, it opens or is refused', async () => {
  const fields = fc.dictionary(fc.constantFrom(...'012345678'), fc.jsonValue(), { maxKeys: 3 });
  const text = fc.oneof(
    fc.tuple(fields, fc.string()).map(([some, order]) => head(some) + order),
    fc.json(),
    fc.uint8Array(),
  );
  const kind = fc.constantFrom('watch', 'race', 'try', 'config');
  const property = fc.asyncProperty(kind, text, async (name, packed) => {
    expect(await outcomeOf(forged(name, packed))).not.toBeInstanceOf(Error);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
