import { rules } from '@games/2048';
import { InputError } from '@games/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { played } from '../play.fixture.ts';
import { backupFile, readFile, replayFile } from './files.ts';

const { record } = played(rules, { most: 30, seed: '../a b' });
const values = { 'game-hub:b': '{"format":1,"name":"🌱"}', 'game-hub:a': 'damaged' };
const REPLAY = await (await replayFile(record)).text();
const BACKUP = await backupFile(values, '2026-12-25').text();
const read = (...parts) => readFile(new Blob(parts));

test('a replay, an export and a plain record read back', async () => {
  expect(await read(REPLAY)).toEqual({ record });
  expect(await read(BACKUP)).toEqual({ values });
  expect(await read(JSON.stringify(record))).toEqual({ record });
  expect((await replayFile(record)).name).toBe('2048-_a_b.json');
});

test.each([
  ['a byte order mark', `\ufeff${BACKUP}`],
  ['Windows line endings', BACKUP.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${BACKUP}`, 'utf16le')],
  ['UTF-16 with the high byte first', Buffer.from(BACKUP, 'utf16le').swap16()],
  [
    'sorted keys',
    JSON.stringify(JSON.parse(BACKUP), Object.keys({ ...values, ...JSON.parse(BACKUP) }).sort()),
  ],
])('an export with %s opens', async (_, content) => {
  expect(await read(content)).toEqual({ values });
});

test.each([
  ['', 'is empty'],
  ['hello', 'not a replay or an export'],
  ['{"name":"other"}', 'not a replay or an export'],
  [`\`\`\`json\n${REPLAY}\`\`\``, 'other text around it'],
  [`// Mine\n${BACKUP}`, 'other text around it'],
  [BACKUP.slice(0, -20), 'cut short'],
  [BACKUP.replace('damaged', 'mended'), 'changed since it was exported'],
  [BACKUP.replace('"format": 1', '"format": 2'), 'newer release'],
  [REPLAY.replace('"1.', '"3.'), 'newer release'],
  [REPLAY.replace(/.{5}"\n/, '"\n'), 'cut short'],
])('bad file %# is refused with its cause', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a file that is too large is refused unread', async () => {
  await expect(readFile({ size: 256_000_001 })).rejects.toThrow('larger than 256 MB');
});

test('a file with bytes changed is refused, or is the same', async () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const property = fc.asyncProperty(fc.constantFrom(REPLAY, BACKUP), changes, async (text, all) => {
    const bytes = Buffer.from(text);
    for (const [at, byte] of all) bytes[at % bytes.length] = byte;
    const outcome = await read(bytes).catch((error) => error instanceof InputError || error);
    expect([{ record }, { values }, true]).toContainEqual(outcome);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test('any JSON under a known kind opens or is refused', async () => {
  const kind = fc.oneof(fc.constantFrom('game-hub-replay', 'game-hub-backup'), fc.jsonValue());
  const rest = fc.dictionary(fc.constantFrom('record', 'values', 'check'), fc.jsonValue());
  const property = fc.asyncProperty(kind, rest, async (name, fields) => {
    const text = JSON.stringify({ format: 1, kind: name, ...fields });
    await expect(read(text)).rejects.toBeInstanceOf(InputError);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
