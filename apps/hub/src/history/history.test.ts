import { rules } from '@games/2048';
import { replay } from '@games/core';
import { writeValue } from '@games/react/storage';
import { expect, test, vi } from 'vitest';
import { resultText } from '../daily.ts';
import { getGame } from '../game-list.ts';
import { unpackRecord } from '../links/packed-record.ts';
import { emptyStorage, played } from '../play.fixture.ts';
import { showToast } from '../ui/messages.tsx';
import { addEntry, createEntry } from './add-game.ts';
import { readHistory } from './entries.ts';
import { importValues } from './import.ts';
import { dropOldestReplay } from './quota.ts';
import { axisTicks, statisticsOf } from './statistics.tsx';

vi.mock('../ui/messages.tsx', () => ({ showToast: vi.fn() }));

const NOON = Date.parse('2026-12-25T12:00');
const DAY = 86_400_000;
const game = getGame('2048');
const entries = () => readHistory().entries;
const recordOf = (seed, config) => played(rules, { seed, config }).record;

async function finish(record, at = NOON) {
  return addEntry(await createEntry({ game, rules, record, state: replay(rules, record) }, at));
}

const whole = recordOf('s', { goal: 16 });
const won = {
  ...whole,
  moves: whole.moves.slice(
    0,
    whole.moves.findIndex(([, move]) => move === 'continue'),
  ),
};

test('a finished game is listed once, with its record', async () => {
  expect([await finish(whole), await finish(whole, NOON + 5)]).toEqual([true, false]);
  expect(entries()).toMatchObject([{ mode: '4×4', status: 'lost', moves: whole.moves.length }]);
  expect(await unpackRecord(entries()[0].replay)).toEqual(whole);
});

test('a game that was played on replaces its win, in either order', async () => {
  for (const order of [
    [won, whole],
    [whole, won],
  ]) {
    emptyStorage();
    for (const [index, record] of order.entries()) await finish(record, NOON + index);
    expect(entries().map(({ status }) => status)).toEqual(['lost']);
  }
});

test('help after a win does not take the win away, nor does another try at the seed', async () => {
  await finish(won);
  await finish({ ...whole, assisted: true }, NOON + 1);
  await finish(played(rules, { seed: 's', config: { goal: 16 }, luck: 'other' }).record, NOON + 2);
  expect(entries().map(({ assisted }) => assisted)).toEqual([false, true, false]);
});

test('a damaged or newer entry is counted, and left alone', async () => {
  localStorage.setItem('game-hub:history:a', '{');
  localStorage.setItem('game-hub:history:b', '{"format":2,"replay":"x"}');
  await finish(whole);
  expect(readHistory()).toMatchObject({ unreadable: 2, entries: [{ status: 'lost' }] });
  while (dropOldestReplay());
  expect(localStorage['game-hub:history:b']).toBe('{"format":2,"replay":"x"}');
});

test('in full storage the oldest replays are dropped, their scores stay, and the player is told', async () => {
  for (const day of [1, 2, 3, 4]) await finish(recordOf(`day ${day}`), NOON + day * DAY);
  const scores = entries().map(({ score }) => score);
  localStorage.fill(0);

  expect(writeValue({ path: 'game-hub:other' }, { text: 'x'.repeat(200) }, dropOldestReplay)).toBe(
    true,
  );
  expect(entries().map((entry) => 'replay' in entry)).toEqual([false, false, true, true]);
  expect(entries().map(({ score }) => score)).toEqual(scores);
  expect(showToast).toHaveBeenLastCalledWith(
    expect.stringContaining('oldest replays have given way'),
  );
});

test('an unfinished game’s replay is never dropped', async () => {
  await finish(played(rules, { most: 20 }).record);
  expect(dropOldestReplay()).toBe(false);
});

test('no replay is dropped for an older one', async () => {
  await finish(recordOf('new'));
  localStorage.fill(330);
  await finish(recordOf('old'), NOON - DAY);
  expect(entries().map((entry) => 'replay' in entry)).toEqual([false, true]);
});

test('an import joins two histories, and changes nothing the second time', async () => {
  await finish(recordOf('both'));
  await finish(whole, NOON + 1);
  localStorage.setItem('game-hub:settings', '{"format":1,"theme":"dark"}');
  localStorage.setItem('damaged:1:game-hub:save:dig', '{');
  const exported = { ...localStorage, 'another-site': 'x' };

  emptyStorage();
  await finish(recordOf('both'), NOON + 2);
  await finish(won, NOON + 3);
  await finish(recordOf('here'), NOON + 4);
  expect(await importValues(exported)).toEqual({ added: 1, unfinished: [], problems: [] });
  expect(entries().map(({ at }) => at - NOON)).toEqual([1, 2, 4]);
  expect(localStorage).toMatchObject({ 'damaged:1:game-hub:save:dig': '{' });
  expect(localStorage['game-hub:settings']).toContain('dark');
  expect(localStorage.getItem('another-site')).toBeNull();

  const merged = { ...localStorage };
  expect((await importValues(exported)).added).toBe(0);
  expect({ ...localStorage }).toEqual(merged);
});

test('the daily counts on its day or the next, in the default mode', async () => {
  const seed = 'daily-2026-12-25';
  const dayAt = async (at, config) => {
    emptyStorage();
    await finish(recordOf(seed, config), at);
    return entries()[0].daily;
  };
  expect(await dayAt(Date.parse('2026-12-24T23:59'))).toBeUndefined();
  expect(await dayAt(Date.parse('2026-12-25T00:00'))).toBe('2026-12-25');
  expect(await dayAt(NOON + DAY)).toBe('2026-12-25');
  expect(await dayAt(NOON + 2 * DAY)).toBeUndefined();
  expect(await dayAt(NOON, { size: 3 })).toBeUndefined();
});

test('a daily result is a few lines, with the streak', async () => {
  for (const day of [21, 23, 24, 25]) {
    await finish(recordOf(`daily-2026-12-${day}`), NOON - (25 - day) * DAY);
  }
  const { score, highlight } = entries().at(-1);
  expect(resultText(entries(), '2026-12-25', 'https://example.org/').split('\n')).toEqual([
    'Game Hub daily, 2026-12-25',
    `🔢 2048: ${score.toLocaleString('en')} (${highlight})`,
    '🔥 3 days in a row',
    'https://example.org/',
  ]);
  expect(resultText(entries(), '2026-12-22', '')).toBeUndefined();
});

test('statistics leave assisted scores and unfinished games out', () => {
  const times = [
    { score: 9, status: 'won' },
    { score: 11, status: 'won' },
    { score: 1, status: 'won', assisted: true },
    { score: 0, status: 'playing' },
  ].map((entry) => ({ best: 'lowest', moves: 2, ...entry }));
  expect(statisticsOf(times)).toEqual({ played: 3, won: 3, best: 9, average: 10, moves: 6 });
});

test.each([
  [[0], true, [0, 1, 2]],
  [[90, 236], true, [0, 100, 200, 300]],
  [[8560], false, [8400, 8600, 8800]],
  [[-30, 45], true, [-40, -20, 0, 20, 40, 60]],
])('the axis for %j', (scores, fromZero, marks) => {
  expect(axisTicks(scores, fromZero)).toEqual(marks);
});

test.each(['2048', 'dig', 'bubble-jam', 'emojinos'])(
  '%s: two tabs that add a game at the same moment keep both',
  async (id) => {
    const game = getGame(id);
    const rules = await game.loadRules();
    const entries = await Promise.all(
      ['one', 'two'].map((seed) =>
        createEntry({ game, rules, ...played(rules, { seed, most: 3 }) }, 0),
      ),
    );
    // Neither has seen what the other wrote.
    for (const entry of entries) await addEntry(entry, []);
    const digests = (list) => list.map(({ deal }) => deal).sort();
    expect(digests(readHistory().entries)).toEqual(digests(entries));
  },
);
