import { rules as emojinos } from '@games/emojinos';
import { expect, test, vi } from 'vitest';
import { packPages } from '../../../../packages/react/src/storage/save.ts';
import { gameEntry, games } from '../game-list.ts';
import { unpackRecord } from '../links/packed-record.ts';
import { emptyStorage, played } from '../play.fixture.ts';
import { BATCH_SIZE } from './add-entries.ts';
import { createEntry } from './create-entry.ts';
import { exportValues } from './export.ts';
import { finish, NOON, recordOf, storedEntries, whole, won } from './history.fixture.ts';
import { describeImport } from './import-report.ts';
import { importValues } from './import.ts';

const store = (name, value) =>
  localStorage.setItem(`game-hub:${name}`, JSON.stringify({ format: 1, ...value }));
const stored = (name) => JSON.parse(localStorage[`game-hub:${name}`]);

function storeSave(name, record) {
  const game = { record: { ...record, moves: packPages(record.moves) }, undone: [] };
  store(`save:${name}`, { savedAt: 0, game, abandoned: null });
}

const sandbox = (board) => played(emojinos, { config: { mode: 'sandbox', board }, most: 0 }).record;
const exported = async () => (await exportValues()).values;
const report = async (values) => describeImport(await importValues(values));

/** Returns a function that goes back to this browser. */
function thisBrowser() {
  const globals = Object.entries({ localStorage, indexedDB });
  return () => globals.forEach(([name, value]) => vi.stubGlobal(name, value));
}

test('an import joins two histories, says what it did, and changes nothing twice', async () => {
  await finish(recordOf('both'));
  await finish(whole, NOON + 1);
  store('settings', { theme: 'dark', sound: 'off' });
  store('dig:look', { skin: 'cat' });
  store('emojinos:puzzles', { stars: [3, 1, 2] });
  store('emojinos:rule-sets', { sets: [{ name: 'Snails', text: '🐌 -> 🐚' }] });
  storeSave('2048:seed:x', recordOf('x', {}, 5));
  localStorage.setItem('damaged:1:game-hub:save:dig', '{');
  const values = { ...(await exported()), 'another-site': 'x' };

  emptyStorage();
  await finish(recordOf('both'), NOON + 2);
  await finish(won, NOON + 3);
  await finish(recordOf('here'), NOON + 4);
  store('settings', { theme: 'light', sound: 'off' });
  store('emojinos:puzzles', { stars: [1, 2] });
  expect(await report(values)).toEqual([
    'Imported. 1 game joined your history. 1 game was here already.',
    'Came in: 1 setting, 4 stars, 1 rule set and 1 saved game.',
    'Copied unread: 1 value, damaged or from a newer release.',
    'Left out, since this browser has its own: 1 setting.',
  ]);
  expect((await storedEntries()).map(({ at }) => at - NOON)).toEqual([1, 2, 4]);
  expect(localStorage).toMatchObject({ 'damaged:1:game-hub:save:dig': '{' });
  expect(localStorage.getItem('another-site')).toBeNull();

  const merged = await exported();
  expect((await report(values))[0]).toBe(
    'Imported. Nothing in it was new. 2 games were here already.',
  );
  expect(await exported()).toEqual(merged);
});

test('of two sandboxes with no move, the player’s stays and the file’s is set aside', async () => {
  storeSave('emojinos:sandbox', sandbox('🔥'));
  const values = await exported();
  emptyStorage();
  storeSave('emojinos:sandbox', sandbox('🌱'));
  expect(await report(values)).toEqual([
    'Imported.',
    'Set aside in your history, as unfinished: the file’s Emojinos (Sandbox). Your own games in play are as they were.',
  ]);
  expect(stored('save:emojinos:sandbox').game.record).toEqual(sandbox('🌱'));
  expect(await unpackRecord((await storedEntries())[0].replay)).toEqual(sandbox('🔥'));
});

test('a text for the same rules as one here goes to the sandbox’s earlier work, once', async () => {
  const rules = '🐌 -> 🐚';
  store('emojinos:drafts', { drafts: [{ rules, text: `${rules} # theirs` }] });
  const values = await exported();
  store('emojinos:drafts', { drafts: [{ rules, text: `${rules} # ours` }] });
  expect(await report(values)).toContain(
    'Set aside in the Emojinos sandbox, under “Keep and share”: 1 rule text.',
  );
  expect(await report(values)).toEqual(['Imported. Nothing in it was new.']);
  expect(stored('emojinos:drafts').drafts[0].text).toContain('ours');
  expect(stored('emojinos:earlier-work').works).toMatchObject([{ text: `${rules} # theirs` }]);
});

test('from A to B and back to A, and round again, doubles nothing', async () => {
  const browsers = [];
  for (const [name, board] of Object.entries({ a: '🔥', b: '🌱' })) {
    emptyStorage();
    await finish(recordOf(name));
    storeSave('2048', recordOf(`in play on ${name}`, {}, 5));
    storeSave('emojinos:sandbox', sandbox(board));
    browsers.push(thisBrowser());
  }
  for (const [from, to] of [browsers, browsers.toReversed(), browsers, browsers.toReversed()]) {
    from();
    const values = await exported();
    to();
    await importValues(values);
    const statuses = (await storedEntries()).map(({ game, status }) => `${game} ${status}`).sort();
    expect(statuses).toEqual(['2048 lost', '2048 lost', '2048 playing', 'emojinos playing']);
  }
});

test('into full localStorage, games come in, saves are set aside, and the rest is named', async () => {
  await finish(whole);
  storeSave('2048', recordOf('x', {}, 5));
  store('emojinos:puzzles', { stars: [3] });
  const values = await exported();
  emptyStorage().fill(0);
  expect(await report(values)).toEqual([
    'Imported in part. 1 game joined your history.',
    expect.stringContaining('as unfinished: the file’s 2048 (4×4)'),
    expect.stringContaining('A setting or list did not fit'),
    expect.stringContaining('A saved game did not fit'),
  ]);
});

test('an import tells its progress, and its work grows in step with its games', async () => {
  const template = await createEntry(whole, 0);
  const requests = ['put', 'get', 'getKey', 'getAll'].flatMap((method) =>
    [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
      method in prototype ? vi.spyOn(prototype, method) : [],
    ),
  );
  async function importBatches(count) {
    emptyStorage();
    for (const spy of requests) spy.mockClear();
    const values = Array.from({ length: count * BATCH_SIZE }, (_, at) => [
      `game-hub:history:${at}`,
      JSON.stringify({ format: 1, ...template, at, deal: `d${at}` }),
    ]);
    const shares = [];
    await importValues(Object.fromEntries(values), (share) => shares.push(share));
    return { shares, work: requests.reduce((sum, spy) => sum + spy.mock.calls.length, 0) };
  }
  const [one, two] = [await importBatches(1), await importBatches(2)];
  expect(two).toEqual({ shares: [0.5, 1], work: 2 * one.work });
});

test('an added game’s stored kinds merge by their own rules', async () => {
  const added = gameEntry({
    id: 'mine',
    module: 'mine',
    loadRules: async () => ({ id: 'mine', version: 1 }),
    loadStored: async () => [{ id: 'badges', merge: { badges: 'union' } }],
  });
  games.push(added);
  store('mine:badges', { badges: [5] });
  const lines = await report({ 'game-hub:mine:badges': '{"format":1,"badges":[7,5]}' });
  games.pop();
  expect([stored('mine:badges').badges, lines[1]]).toEqual([[5, 7], 'Came in: 1 list item.']);
});
