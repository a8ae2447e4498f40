import { countMedals, readValue } from '@games/react/storage';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { addDays } from '../calendar.ts';
import { addEntries } from '../history/add-entries.ts';
import { exportValues } from '../history/export.ts';
import { DAY, NOON } from '../history/history.fixture.ts';
import { importValues } from '../history/import.ts';
import { readDays } from '../history/read.ts';
import { emptyStorage } from '../play.fixture.ts';
import { readCode, writeCode } from './code.ts';
import { dailyEntry, PLAYERS, TODAY } from './days.fixture.ts';
import { readProgress, takeProgress } from './progress.ts';
import { shareText } from './share-day.tsx';
import { streakAt, summaryKey } from './summary.ts';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: NOON });
});
afterEach(() => vi.useRealTimers());

const ago = (days) => addDays(TODAY, -days);
const play = (...entries) => addEntries(entries, 'restore');
const playOn = (...days) => play(...days.map((each) => dailyEntry(ago(each), '2048', 'bronze')));
const stored = (name) => JSON.parse(localStorage[`game-hub:${name}`]);
const store = (name, value) => {
  localStorage[`game-hub:${name}`] = JSON.stringify({ format: 1, ...value });
};
const storeBest = (board, best, score) =>
  store(`scores:${board}`, {
    best,
    entries: [{ seed: 'a', score, moves: 9, status: 'won', assisted: false, at: 1 }],
  });

async function summary() {
  await readDays();
  return readValue(summaryKey).value;
}
const streak = async () => streakAt(await summary(), Date.now());
const ownCode = async () => writeCode(await readProgress());
const take = async (code) => takeProgress(readCode(code), await readProgress());

/** Returns a function that comes back to this browser. */
function leave() {
  const { localStorage, indexedDB } = globalThis;
  emptyStorage();
  return () => {
    vi.stubGlobal('localStorage', localStorage);
    vi.stubGlobal('indexedDB', indexedDB);
  };
}

test('a day is shared as a line for each game, with the streak and a link', async () => {
  await playOn(4, 2, 1, 0);
  await play(
    dailyEntry(TODAY, '2048', 'gold', { result: 2000 }),
    dailyEntry(TODAY, 'dig', undefined, { result: 12_610, assisted: true }),
    dailyEntry(TODAY, 'emojinos', 'silver', { result: 3 }),
  );
  expect(shareText(await summary(), TODAY, 'https://example.org/').split('\n')).toEqual([
    'Game Hub daily, 2026-12-25',
    '🥇🔢 2048: 2,000',
    '✅⛏️ Dig: 12.61 s (assisted)',
    '⬜🫧 Bubble Jam',
    '🥈🌻 Emojinos: 3 tiles',
    '🔥 3-day streak',
    'https://example.org/',
  ]);
  expect(shareText(await summary(), ago(-1), '')).toBeUndefined();
});

test('a daily from before medals counts as played', async () => {
  await play(dailyEntry(ago(9), '2048', undefined, { par: undefined, result: undefined }));
  expect((await readDays()).results).toEqual({
    [ago(9)]: { 2048: { mark: 'played', text: '1,240' } },
  });
});

test('a moved streak goes on from the new device, and ends if a day is missed there', async () => {
  await playOn(...Array(40).keys());
  const code = await ownCode();
  leave();
  await take(code);
  expect(await streak()).toBe(40);
  vi.setSystemTime(NOON + DAY);
  await playOn(-1);
  expect(await streak()).toBe(41);
  vi.setSystemTime(NOON + 3 * DAY);
  expect(await streak()).toBe(0);
});

test('two devices end with the better of each thing, and more codes change nothing', async () => {
  await playOn(3, 1);
  store('emojinos:puzzles', { stars: [3, 1] });
  storeBest('2048-4x4', 'highest', 500);
  storeBest('dig-easy-v2', 'lowest', 9000);
  const first = await ownCode();
  const toFirst = leave();

  await playOn(2, 0);
  await play(dailyEntry(ago(1), '2048', 'gold'));
  store('emojinos:puzzles', { stars: [2, 2, 1] });
  storeBest('2048-4x4', 'highest', 800);
  storeBest('dig-easy-v2', 'lowest', 9500);
  expect(await take(first)).toEqual([]);
  const second = await ownCode();
  expect(readCode(second)).toMatchObject({
    streaks: [{ first: ago(3), last: TODAY }],
    results: { [ago(1)]: { 2048: { mark: 'gold' } }, [ago(3)]: { 2048: { mark: 'bronze' } } },
    stars: { 'emojinos:puzzles': [3, 2, 1] },
    bests: { '2048-4x4': 800, 'dig-easy-v2': 9000 },
  });

  toFirst();
  await take(second);
  expect(await streak()).toBe(4);
  const before = { ...localStorage };
  for (const code of [first, second, await ownCode()]) await take(code);
  expect({ ...localStorage }).toEqual(before);
  expect(stored('scores:dig-easy-v2').entries).toHaveLength(1);
});

test('all that was moved survives an export and an import', async () => {
  const code = writeCode(PLAYERS.year);
  await take(code);
  expect(countMedals('game-hub')).toBe(PLAYERS.year.medals);
  const { values } = await exportValues();
  leave();
  await take(writeCode(PLAYERS.day));
  const { problems } = await importValues(values);
  expect([...problems]).toEqual([]);
  const { streaks, medals, bests } = readCode(await ownCode());
  expect({ streaks, medals }).toEqual({
    streaks: readCode(code).streaks,
    medals: PLAYERS.year.medals,
  });
  expect(bests['dig-deep-v2']).toBe(PLAYERS.year.bests['dig-deep-v2']);
});

test('a moved best gives way to its own game, when an import brings that', async () => {
  storeBest('2048-4x4', 'highest', 500);
  const [code, { values }] = [await ownCode(), await exportValues()];
  leave();
  await take(code);
  expect(stored('scores:2048-4x4').entries).toMatchObject([{ score: 500, moves: 0 }]);
  await importValues(values);
  expect(stored('scores:2048-4x4').entries).toMatchObject([{ score: 500, moves: 9 }]);
});

test('full storage is reported, and the same code then adds the rest', async () => {
  const code = writeCode(PLAYERS.month);
  localStorage.fill(400);
  expect((await take(code)).join()).toContain('storage is full');
  localStorage.fill(Infinity);
  expect(await take(code)).toEqual([]);
  expect(await ownCode()).toBe(code);
});

test('damaged values are passed over', async () => {
  await playOn(0);
  store('moved:a', { streaks: [{ first: 'x', last: TODAY }], marks: [] });
  store('emojinos:puzzles', { stars: [9] });
  store('scores:2048-4x4', { entries: 'none' });
  expect(readCode(await ownCode())).toMatchObject({ streaks: [{ first: TODAY }], bests: {} });
});
