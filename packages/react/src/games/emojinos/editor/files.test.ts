import { expect, test } from 'vitest';
import { english } from '../../../i18n/translate.ts';
import { readTextFile } from './files.ts';

const TEXT = '🌱 🌧️ -> 🌻 .\r\n';
const read = (bytes) => readTextFile(english, new File([bytes], 'mine.txt'));
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a BOM', `\ufeff${TEXT}`],
  ['UTF-16', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 with no BOM', utf16(TEXT)],
  ['big-endian UTF-16', utf16(`\ufeff${TEXT}`).swap16()],
  ['big-endian UTF-16 with no BOM', utf16(TEXT).swap16()],
])('a file in %s is read', async (_, bytes) => {
  expect(await read(bytes)).toBe(TEXT);
});

test.each([
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'mine.txt is not a text file'],
  ['', 'mine.txt is empty'],
  ['PK\x03\x04\0\0', 'mine.txt is not a text file'],
  [Buffer.alloc(300_000), 'mine.txt is larger than the 100 kB'],
])('bad file %# is refused by name', async (bytes, message) => {
  await expect(read(bytes)).rejects.toThrow(message);
});
