import { sizes } from '@games/2048';
import { levels } from '@games/bubble-jam';
import { InputError } from '@games/core';
import { expect, test } from 'vitest';
import { getGame } from '../game-list.ts';
import { BOARDS, readCode, writeCode } from './code.ts';
import { PLAYERS } from './days.fixture.ts';

const code = writeCode(PLAYERS.month);
const link = `https://example.org/hub1/move/#${code}`;
const inGroups = (sign) => code.match(/.{1,5}/g).join(sign);

test('a code is short', () => {
  const lengths = Object.values(PLAYERS).map((progress) => writeCode(progress).length);
  expect(lengths).toEqual([26, 153, 224, 422]);
});

test('a month of play comes back whole', () => {
  expect(readCode(code)).toEqual(PLAYERS.month);
});

test('of a year, the latest 16 streaks and 31 days of results come back, and all else', () => {
  const { streaks, results } = PLAYERS.year;
  expect(readCode(writeCode(PLAYERS.year))).toEqual({
    ...PLAYERS.year,
    streaks: streaks.slice(-16),
    results: Object.fromEntries(Object.entries(results).slice(-31)),
  });
});

test('format 1 stays as it is', () => {
  const progress = {
    streaks: [
      { first: '2026-11-01', last: '2026-11-01' },
      { first: '2026-12-23', last: '2026-12-25' },
    ],
    results: { '2026-12-25': { dig: { mark: 'gold' }, emojinos: { mark: 'played' } } },
    medals: 7,
    stars: { 'bubble-jam:adventure': [3, 1], 'emojinos:puzzles': [0, 2] },
    bests: { '2048-4x4': 20_124, 'bubble-jam-adventure-2-v2': 2750, '2048-8x8': 4 },
  };
  expect(writeCode(progress)).toBe('11H437D4MEYBD6FAVSFQ440P8A2KM3SNAY3SD4A223JPQAQ1T');
  expect(readCode(writeCode(progress))).toEqual(progress);
});

test('every mode’s score list has a place in the code', async () => {
  const jam = [
    { mode: 'endless' },
    { mode: 'timed' },
    ...levels.map((_, at) => ({ mode: 'adventure', level: at + 1 })),
  ];
  const configs = {
    2048: sizes,
    dig: [
      { mode: 'descent' },
      ...['easy', 'classic', 'hard', 'deep'].map((difficulty) => ({ difficulty })),
    ],
    'bubble-jam': jam.flatMap((config) => [config, { ...config, pace: 'relaxed' }]),
    emojinos: [{ mode: 'garden' }],
  };
  for (const [id, list] of Object.entries(configs)) {
    const rules = await getGame(id).loadRules();
    for (const config of list)
      expect(BOARDS).toContain(rules.ranking(rules.parseConfig(config)).board);
  }
});

test.each([
  ['in a link', link],
  ['in lower case, with dashes', inGroups('-').toLowerCase()],
  ['with long dashes', inGroups(' – ')],
  ['with letters for digits', code.replaceAll('0', 'O').replaceAll('1', 'l').replaceAll('V', 'u')],
  [
    'in full-width signs',
    code.replace(/./g, (at) => String.fromCharCode(at.charCodeAt(0) + 0xfee0)),
  ],
  ['wrapped and quoted', inGroups('\r\n> ')],
  ['as HTML', inGroups('&nbsp;<wbr>&#8203;')],
  ['as quoted-printable mail', inGroups('=\r\n')],
  ['percent-encoded twice', encodeURIComponent(encodeURIComponent(`#${inGroups(' ')}`))],
  ['in a message', `[10:11] Lil: Is this it? (${link}?utm_source=chat). Enjoy!`],
])('a code is read %s', (_, text) => {
  expect(readCode(text)).toEqual(PLAYERS.month);
});

test('any one character that is changed, dropped, doubled or swapped is noticed', () => {
  const short = writeCode(PLAYERS.day);
  for (const [at, digit] of Array.from(short).entries()) {
    const [before, after] = [short.slice(0, at), short.slice(at + 1)];
    const texts = [
      ...Array.from('0123456789ABCDEFGHJKMNPQRSTVWXYZ', (other) => before + other + after),
      before + after,
      before + digit + digit + after,
      before + after.slice(0, 1) + digit + after.slice(1),
    ];
    for (const text of texts.filter((each) => !each.includes(short))) {
      expect(() => readCode(text)).toThrow(InputError);
    }
  }
});

test.each([
  [link.slice(0, -10), `missing: it has ${code.length - 10} of ${code.length}`],
  ['1', 'Some characters are missing.'],
  [
    `${code.slice(0, 9)}${code[9] === 'A' ? 'B' : 'A'}${code.slice(10)}`,
    'A character in it is wrong',
  ],
  ['hello', 'no whole code'],
  ['', 'no whole code'],
  ['x'.repeat(10_001), 'too much text'],
  ['208ASZ70', 'newer release'],
])('a bad code is refused with its cause, %#', (text, cause) => {
  expect(() => readCode(text)).toThrow(cause);
});
