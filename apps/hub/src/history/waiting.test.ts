import { machine } from '@games/2048';
import { rig } from '@games/core/testing';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { emptyStorage } from '../play.fixture.ts';
import { BATCH_SIZE } from './add-entries.ts';
import { createEntry } from './create-entry.ts';
import { getWhole } from './database.ts';
import { entryName } from './entries.ts';
import { exportValues } from './export.ts';
import { NOON, recordOf, storedEntries, whole, won } from './history.fixture.ts';
import { readGames } from './read.ts';
import { recordHistory } from './recorder.ts';
import { moveWaitingGames } from './waiting.ts';

const template = await createEntry(recordOf('a'), NOON);

/** Stores an entry as release 0.1.0 does. */
function storeOld(entry) {
  const text = JSON.stringify({ format: 1, ...entry, canPlayOn: undefined });
  localStorage.setItem(`game-hub:history:${entryName(entry)}`, text);
}

function storeMany(count) {
  for (let at = 0; at < count; at++) storeOld({ ...template, game: 'dig', deal: `d${at}`, at });
}

/** Makes the database refuse its writes after that many. Returns a function that mends it. */
function failAfter(writes) {
  const { put } = IDBObjectStore.prototype;
  const spy = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    const request = put.apply(this, args);
    if (writes-- === 0) queueMicrotask(() => this.transaction.abort());
    return request;
  });
  return () => spy.mockRestore();
}

test('a move that is cut off loses nothing, and the next one finishes it', async () => {
  storeMany(BATCH_SIZE + 20);
  const mend = failAfter(2 * BATCH_SIZE + 10);
  await expect(moveWaitingGames()).rejects.toThrow();
  expect(await getWhole('', 1000)).toHaveLength(BATCH_SIZE);
  expect(Object.keys(localStorage)).toHaveLength(20);
  mend();
  const entries = await storedEntries();
  expect(entries.filter(({ replay }) => replay === template.replay)).toHaveLength(BATCH_SIZE + 20);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a tab that closed before it removed the old keys doubles nothing', async () => {
  storeMany(3);
  const entries = await storedEntries();
  storeMany(3);
  expect([await storedEntries(), Object.keys(localStorage)]).toEqual([entries, []]);
});

test('two tabs move the history at the same time', async () => {
  storeMany(30);
  vi.resetModules();
  const otherTab = await import('./waiting.ts');
  await Promise.all([moveWaitingGames(), otherTab.moveWaitingGames()]);
  expect([(await storedEntries()).length, Object.keys(localStorage)]).toEqual([30, []]);
});

test('an old tab goes on: it adds a game again, plays a win on and drops a replay', async () => {
  const win = await createEntry(won, NOON + 1);
  for (const entry of [template, win]) storeOld(entry);
  await moveWaitingGames();
  storeOld({ ...template, at: NOON + 2 });
  storeOld({ ...template, replay: undefined });
  storeOld({ ...(await createEntry(whole, NOON + 3)), status: 'lost' });
  expect(await storedEntries()).toMatchObject([
    { at: NOON, replay: template.replay },
    { at: NOON + 3, status: 'won' },
  ]);
});

test('a win that the release stored as lost is won, by its replay or else by its tile', async () => {
  storeOld({ ...(await createEntry(whole, 0)), status: 'lost' });
  for (const [at, mode, highlight] of [
    [1, '4×4', 'tile 4096'],
    [2, '4×4', 'tile 1024'],
    [3, '3×3', 'tile 256'],
  ]) {
    storeOld({ ...template, deal: `d${at}`, at, mode, highlight, replay: undefined });
  }
  const statuses = (await storedEntries()).map(({ status }) => status);
  expect(statuses).toEqual(['won', 'won', 'lost', 'won']);
});

test('what is damaged or newer is counted, exported, and left where it is', async () => {
  const unreadable = {
    'game-hub:history:a': '{',
    'game-hub:history:b': '{"format":2,"replay":"x"}',
    'game-hub:history:c': JSON.stringify({ format: 1, ...template, score: '7' }),
    'game-hub:ended:a': JSON.stringify({ format: 1, at: 0, record: { ...won, version: 9 } }),
    'game-hub:ended:b': JSON.stringify({ format: 1, at: 'noon', record: won }),
    'game-hub:ended:c': '{"format":1}',
  };
  Object.assign(localStorage, unreadable);
  storeOld(template);
  expect(await readGames()).toMatchObject({ unlisted: 6, entries: [{ score: template.score }] });
  expect({ ...localStorage }).toEqual(unreadable);
  expect((await exportValues()).values).toMatchObject(unreadable);
});

test('with a newer database, games stay in localStorage and are exported from there', async () => {
  (await openDB('game-hub', 2)).close();
  storeOld(template);
  const stored = { ...localStorage };
  await expect(readGames()).rejects.toMatchObject({ name: 'VersionError' });
  expect(await exportValues()).toEqual({
    values: stored,
    games: 0,
    problem: expect.stringContaining('newer release'),
  });
  expect({ ...localStorage }).toEqual(stored);
});

test('a game that ends as its page closes is in the history of the next page', async () => {
  const { actor } = rig(machine, { record: { ...won, moves: won.moves.slice(0, -1) } });
  const stop = recordHistory(actor);
  actor.send({ type: 'move', move: won.moves.at(-1)[1] });
  const atClose = { ...localStorage };
  stop();
  await vi.waitFor(() => expect(Object.keys(localStorage)).toEqual([]), 20_000);

  Object.assign(emptyStorage(), atClose);
  expect(await storedEntries()).toMatchObject([{ status: 'won', moves: won.moves.length }]);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a game that New game leaves is kept once Undo cannot bring it back, unless it is brief', async () => {
  const [brief, undone, left] = [9, 20, 10].map((moves, seed) => recordOf(`${seed}`, {}, moves));
  const { actor } = rig(machine);
  const stop = recordHistory(actor);
  for (const record of [brief, undone, left]) {
    actor.send({ type: 'load', record });
    actor.send({ type: 'restart' });
    if (record === undone) actor.send({ type: 'undo' });
    for (const move of ['left', 'right']) actor.send({ type: 'move', move });
  }
  stop();
  const kept = [{ status: 'playing', moves: 10 }];
  await vi.waitFor(async () => expect(await storedEntries()).toMatchObject(kept), 20_000);
});
