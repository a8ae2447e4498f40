import { machine } from '@games/2048';
import { bot } from '@games/emojinos/bot';
import { loadDaily } from 'dailies';
import { expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { playOn } from '../game/play-on.ts';
import { createEntry } from '../history/create-entry.ts';
import { finish, NOON, storedEntries } from '../history/history.fixture.ts';
import { played } from '../play.fixture.ts';
import { openDaily, withDaily } from './open-daily.tsx';

const TODAY = '2026-12-25';

async function solvedPuzzle() {
  const { rules, config, seed } = await loadDaily('emojinos', TODAY);
  const moves = [];
  for (let state = rules.start(config, seed); rules.status(state) === 'playing';) {
    moves.push([0, bot(state)]);
    state = rules.play(state, moves.at(-1)[1]).state;
  }
  return { format: 1, game: 'emojinos', version: rules.version, config, seed, moves, ticks: 0 };
}

test.each([
  ['2026-12-25T00:00', true],
  ['2026-12-26T00:09', true],
  ['2026-12-26T00:10', false],
  ['2026-12-24T23:59', false],
])('a try that ends at %s counts: %s', async (time, counts) => {
  const { daily, medal, par, result, mode } = await createEntry(
    await solvedPuzzle(),
    Date.parse(time),
  );
  expect({ daily, medal, par, result, mode }).toEqual(
    counts
      ? { daily: TODAY, medal: 'gold', par: 3, result: 3, mode: 'Daily' }
      : { mode: 'Daily practice' },
  );
});

test('a try that is left on its day is no practice, and no result', async () => {
  const record = await solvedPuzzle();
  const { mode, daily } = await createEntry({ ...record, moves: record.moves.slice(0, 1) }, NOON);
  expect([mode, daily]).toEqual(['Daily', undefined]);
});

test('a try that is continued from the history is the daily, in a save of its own', async () => {
  vi.stubGlobal('history', { replaceState: vi.fn() });
  const record = await solvedPuzzle();
  const { daily, saveAs } = await playOn({ ...record, moves: record.moves.slice(0, 1) }, 'left');
  expect([daily.day, saveAs]).toEqual([TODAY, 'left']);
});

test('another config on the day’s seed is no daily', async () => {
  const { rules, config, seed } = await loadDaily('2048', TODAY);
  const { record } = played(rules, { seed, config: { ...config, limit: 3 } });
  expect(await createEntry(record, NOON)).not.toHaveProperty('daily');
});

test('an assisted try has no medal, and the same moves again without help win it', async () => {
  const record = await solvedPuzzle();
  await finish({ ...record, assisted: true }, NOON);
  expect((await storedEntries()).map(({ daily, medal }) => [daily, medal])).toEqual([
    [TODAY, undefined],
  ]);
  await finish(record, NOON + 1000);
  await finish(record, Date.parse('2026-12-28T12:00'));
  expect(await storedEntries()).toMatchObject([{ daily: TODAY, medal: 'gold', assisted: false }]);
});

test.each([
  ['', { seed: 'twist-2026-12-25' }],
  ['2026-12-25).', { seed: 'twist-2026-12-25' }],
  ['2026-12-24', { seed: 'twist-2026-12-24', saveAs: 'practice' }],
  [
    '2026-12-26',
    { problem: 'The challenge of 2026-12-26 is not open yet. Here it is still 2026-12-25.' },
  ],
  ...['2026-02-30', 'soon', '12/25/2026'].map((text) => [
    text,
    { problem: 'The day in the address is not a date. Write it as ?daily=2026-12-25.' },
  ]),
])('?daily=%s opens %j', async (text, expected) => {
  const { seed, saveAs, problem } = await openDaily('bubble-jam', text, NOON);
  expect({ seed, saveAs, problem }).toEqual(expected);
});

test('a game that was added to the hub has a daily without a twist', async () => {
  expect(await openDaily('catch', '', NOON)).toEqual({ seed: 'daily-2026-12-25' });
});

test('a link to the day’s game opens the daily, and one with another config does not', async () => {
  const daily = await loadDaily('bubble-jam', TODAY);
  const other = { seed: daily.seed, config: { mode: 'timed' } };
  expect((await withDaily('bubble-jam', { ...other, config: daily.config }, NOON)).daily).toBe(
    daily,
  );
  expect(await withDaily('bubble-jam', other, NOON)).toBe(other);
});

test('New game is another try, and another size opens the player’s own game', async () => {
  const assign = vi.fn();
  vi.stubGlobal('location', { assign });
  const { seed, config, prepare } = await openDaily('2048', TODAY, NOON);
  const actor = createActor(machine, { input: { seed, config } }).start();
  prepare(actor);
  for (const move of ['left', 'up', 'right']) actor.send({ type: 'move', move });
  actor.send({ type: 'restart' });
  expect(actor.getSnapshot().context.record).toMatchObject({ seed, config, moves: [] });
  expect(assign).not.toHaveBeenCalled();
  actor.send({ type: 'load', config: { size: 6 } });
  expect(assign.mock.calls).toEqual([['?mode=6x6']]);
});
