// The test game has two versions of its rules: the move `two` climbs two rungs in version 1, and
// three in version 2. A game is won at 1,000.
import { replay } from '@games/core';
import { rig } from '@games/core/testing';
import { describe, expect, test, vi } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { climb2Machine, climb2Rules } from '../../../packages/core/src/toys.fixture.ts';
import { digest } from './digest.ts';
import { gameEntry, games } from './game-list.ts';
import { entryName } from './history/entries.ts';
import { exportValues } from './history/export.ts';
import { storedEntries as entries } from './history/history.fixture.ts';
import { importValues } from './history/import.ts';
import { recordHistory } from './history/recorder.ts';
import { addGame } from './history/waiting.ts';
import { backupFile, readFile, replayFile } from './links/files.ts';
import { challengeFragment, checkRecord, watchFragment } from './links/fragments.ts';
import { openLink } from './links/open-link.ts';
import { packRecord } from './links/packed-record.ts';
import { forLink, packJson } from './links/packing.ts';
import { emptyStorage } from './play.fixture.ts';
import { outboxMachine } from './scores/outbox.ts';
import { postId } from './scores/posts.ts';
import { showToast } from './ui/messages.tsx';

vi.mock('./ui/messages.tsx', () => ({ showToast: vi.fn() }));
vi.mock('./scores/server.ts', () => ({ scoreServer: () => new URL('https://scores.test/api/') }));

games.push(gameEntry({ id: 'climb', name: 'Climb', loadRules: async () => climb2Rules }));

const NEWER = 'It is from a newer release. Reload to get that one.';
const [seed, config] = ['s', { board: '996' }];

/** Two moves win in either version: at 1,000 in the first, and at 1,002 in the second. */
function recordOf(version) {
  const moves = Array.from({ length: 2 }, () => [0, 'two']);
  return { format: 1, game: 'climb', version, config, seed, moves, ticks: 0 };
}
const [older, latest, newer] = [1, 2, 3].map(recordOf);

const open = (hash, query = {}) => openLink('climb', hash, query);
const scoreOf = (record) => replay(climb2Rules, record).height;
const add = (record) => addGame({ record, at: Date.now() });

/** Starts the live game as the page does: from its save if it has one, and then `prepare`. */
function startGame(address, saved) {
  const fresh = { seed: address.seed, config: address.config };
  const { actor, settle } = rig(climb2Machine, saved ? { record: saved } : fresh);
  address.prepare?.(actor);
  function climb() {
    actor.send({ type: 'move', move: 'two' });
    settle();
  }
  return { actor, climb, now: () => actor.getSnapshot().context };
}

describe('the history', () => {
  async function replayedScores() {
    const addresses = await Promise.all(
      (await entries()).map((e) => open(`#replay=${entryName(e)}`)),
    );
    return addresses.map(({ replay: { record } }) => scoreOf(record)).sort();
  }

  test('the same moves in two versions are two games, each replayed by its own rules', async () => {
    for (const record of [older, latest, older]) await add(record);
    expect((await entries()).map(({ score }) => score).sort()).toEqual([1000, 1002]);
    expect(await replayedScores()).toEqual([1000, 1002]);
  });

  test('a game of version 1 keeps the digests that are already in storage', async () => {
    await add(older);
    expect((await entries())[0].deal).toBe(digest([config, seed]));
    expect(postId(older)).toBe(digest(['climb', config, seed, older.moves]));
    expect(postId(latest)).not.toBe(postId(older));
  });

  test.each([
    ['is played on to its end', { ...older, moves: older.moves.slice(1) }],
    ['opens already over', older],
  ])('an older save that %s is added with its own score', async (_, saved) => {
    const { actor, climb } = startGame({}, saved);
    const stop = recordHistory(actor);
    climb();
    await vi.waitFor(
      async () => expect(await entries()).toMatchObject([{ score: 1000, moves: 2 }]),
      20_000,
    );
    stop();
  });

  test('an export carries both versions to another browser', async () => {
    for (const record of [older, latest]) await add(record);
    const file = backupFile((await exportValues()).values, '2026-12-25');
    emptyStorage();
    const result = await importValues((await readFile(file)).values);
    expect([result.added.length, result.problems.size]).toEqual([2, 0]);
    expect(await replayedScores()).toEqual([1000, 1002]);
  });

  test('an imported save whose key is in use joins it if older, and is refused if newer', async () => {
    const key = 'game-hub:save:climb';
    const moves = [{ kinds: [[0, 'two']], order: '0' }];
    const saveOf = (record) =>
      JSON.stringify({ format: 1, savedAt: 0, game: { record: { ...record, moves }, undone: [] } });
    const ours = saveOf({ ...latest, seed: 'ours' });
    localStorage.setItem(key, ours);

    const { problems } = await importValues({ [key]: saveOf(newer) });
    expect([...problems]).toEqual([expect.stringContaining('from a newer release')]);
    expect({ ...localStorage }).toEqual({ [key]: ours });
    await importValues({ [key]: saveOf(older) });
    expect(await entries()).toMatchObject([{ status: 'playing', score: 998 }]);
  });

  test('a newer replay is refused, and left untouched', async () => {
    await addGame({ record: newer, at: 0 }, { height: 1004 });
    const stored = await entries();
    expect(await open(`#replay=${entryName((await entries())[0])}`)).toEqual({ problem: NEWER });
    expect(await entries()).toEqual(stored);
  });
});

test('a replay file opens by its own rules, unless they are newer', async () => {
  const read = async (record) =>
    checkRecord(climb2Rules, (await readFile(await replayFile(record))).record).height;
  expect([await read(older), await read(latest)]).toEqual([1000, 1002]);
  await expect(read(newer)).rejects.toThrow(NEWER);
});

test('a replay link opens by its own rules', async () => {
  expect(scoreOf((await open(await watchFragment(older))).replay.record)).toBe(1000);
});

describe('a challenge', () => {
  const tryLink = (version) => challengeFragment({ seed, config, version, score: 1000 });
  const raceLink = (version) => challengeFragment({ seed, config, ghost: recordOf(version) });

  test.each([
    ['seed', 1, tryLink, 1000],
    ['seed', 2, tryLink, 1002],
    ['ghost', 1, raceLink, 1000],
    ['ghost', 2, raceLink, 1002],
  ])('a %s link of version %i starts the game on that version', async (_, version, link, end) => {
    const { climb, now } = startGame(await open(await link(version)));
    expect(now().abandoned).toBeNull();
    climb();
    climb();
    expect([now().record, now().state.height]).toEqual([recordOf(version), end]);
  });

  test('a link of version 1 has no version field', async () => {
    expect(await tryLink(1)).toBe(`#try=${forLink(await packJson({ seed, config, score: 1000 }))}`);
  });

  test('an older ghost’s score to beat is the one that it made', async () => {
    expect((await open(await raceLink(1))).challenge.score).toBe(1000);
  });

  test('a save of the same version is resumed, and a finished race is restarted on it', async () => {
    expect(startGame(await open(await tryLink(1)), older).now().record).toEqual(older);
    const race = startGame(await open(await raceLink(1)), older);
    expect(race.now().record).toEqual({ ...older, moves: [] });
  });

  test('a finished race keeps its result when its own link is opened again', async () => {
    await open(await raceLink(1));
    expect(startGame(await open(await raceLink(1)), older).now().record).toEqual(older);
  });

  test('a save of another version is replaced, and undo brings it back', async () => {
    const { actor, now } = startGame(await open(await tryLink(1)), latest);
    expect(now().record).toEqual({ ...older, moves: [] });
    actor.send({ type: 'undo' });
    expect(now().record).toEqual(latest);
  });

  test('a new game that was started from its page keeps the latest rules', async () => {
    const { now } = startGame(await open(await tryLink(1), { seed: 'next' }));
    expect(now().record).toMatchObject({ seed: 'next', version: 2 });
  });

  test('a newer link of any kind is refused, and stores nothing', async () => {
    const otherConfig = challengeFragment({ seed, config: { wind: 1 }, version: 3 });
    for (const link of [tryLink(3), otherConfig, raceLink(3), watchFragment(newer)]) {
      expect(await open(await link)).toEqual({ problem: NEWER });
    }
    expect(Object.keys(localStorage)).toEqual([]);
  });

  test.each([0, 1.5, '1', null])('the version %j is refused as damaged', async (version) => {
    expect((await open(await tryLink(version))).problem).toContain('Its version must be');
  });
});

test('the outbox posts an older score as it is, and keeps a newer one untouched', async () => {
  const keyOf = (record) => `game-hub:outbox:${postId(record)}`;
  for (const record of [older, latest, newer]) {
    const value = { format: 1, name: 'Ada', record: await packRecord(record) };
    localStorage.setItem(keyOf(record), JSON.stringify(value));
  }
  const stored = localStorage[keyOf(newer)];
  const sent = [];
  vi.stubGlobal('fetch', async (_, { body }) => {
    sent.push(JSON.parse(body).record);
    return Response.json({ id: 'x', score: 0, rank: 1 }, { status: 201 });
  });

  const outbox = createActor(outboxMachine).start();
  outbox.send({ type: 'flush' });
  await waitFor(outbox, (snapshot) => snapshot.matches('idle'));
  expect(sent.sort((a, b) => a.version - b.version)).toEqual([older, latest]);
  expect(Object.keys(localStorage).filter((key) => key.includes('outbox'))).toEqual([keyOf(newer)]);
  expect(localStorage[keyOf(newer)]).toBe(stored);
  expect(showToast).toHaveBeenCalledWith(`A waiting score in Climb was not posted. ${NEWER}`);
});
