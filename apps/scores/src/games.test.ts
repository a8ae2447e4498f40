import { replay } from '@games/core';
import { boardName, readChoice, readInteger, readObject } from '@games/core/kit';
import { bot } from '@games/emojinos/bot';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ApiError } from './api-error.ts';
import { gameNamed } from './boards.ts';
import { createApp } from './http/server.ts';
import { readSettings } from './settings.ts';
import { openStore } from './store/database.ts';
import * as worker from './verify/worker.ts';

// All that a new game adds to the server: its entry in the list.
vi.mock('./games.ts', async (original) => {
  /** Climb to `top` in few jumps. A jump is one rung in version 1, and two since version 2. */
  const rules = {
    id: 'climb',
    version: 2,
    parseConfig(input) {
      const { top = 4 } = readObject('config', input, ['top']);
      return { top: readInteger('config.top', top, 1, 100) };
    },
    parseMove: (input) => readChoice('move', input, ['jump', 'wait']),
    start: ({ top }, _seed, version = 2) => ({ left: top, turns: 0, version }),
    play({ left, turns, version }, move) {
      if (left <= 0) return undefined;
      const rungs = move === 'jump' ? version : 0;
      return { state: { left: left - rungs, turns: turns + 1, version }, effects: [] };
    },
    moves: ({ left }) => (left > 0 ? ['jump', 'wait'] : []),
    status: ({ left }) => (left > 0 ? 'playing' : 'won'),
    score: ({ turns }) => turns,
    ranking: ({ top }, version = 2) =>
      top === 4 ? { board: boardName('climb-4', version), best: 'lowest' } : undefined,
    draw: ({ left }) => String(left),
  };
  const dailyOnly = { ...rules, id: 'daily-climb', ranking: () => undefined };
  const { games } = await original();
  return {
    games: [...games, { rules, boards: { Standard: {} } }, { rules: dailyOnly, boards: {} }],
  };
});

let folder, store, app, now;

// The real routes, verification and database. Only the worker thread is left out, since a thread
// would not see the mocked list.
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'game-hub-games-'));
  store = await openStore({ folder }, expect.fail);
  now = Date.parse('2030-01-02T12:00Z');
  const verifier = {
    parse: async (read) => valueOf(await worker.parse(await read())),
    replay: async ({ json }, at) =>
      valueOf(await worker.replay({ json, now: at, deadline: 60_000 })),
  };
  const services = { settings: readSettings({}), store, verifier, now: () => now };
  app = createApp(services, folder, expect.fail);
});

function valueOf({ value, failed }) {
  if (failed) throw new ApiError(failed.code, failed.error, failed);
  return value;
}

afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

async function ask(path, init) {
  const response = await app.request(`/api/${path}`, init, {
    incoming: { socket: {}, headers: {} },
  });
  return { status: response.status, body: await response.json() };
}

const post = (record) =>
  ask('scores', { method: 'POST', body: JSON.stringify({ name: 'Ada', record }) });

const climb = (version, moves, more) => ({
  format: 1,
  game: 'climb',
  version,
  config: { top: 4 },
  seed: 'a',
  moves: moves.split(' ').map((move) => [0, move]),
  ticks: 0,
  ...more,
});

describe('a game with one entry in the list', () => {
  test('has its boards, and a daily one', async () => {
    const { boards } = (await ask('boards')).body;
    expect(boards.filter(({ game }) => game === 'climb')).toMatchObject([
      { id: 'climb-v2-daily-2030-01-02', name: 'Daily', best: 'lowest', isEarlier: false },
      { id: 'climb-4-v2', name: 'Standard', best: 'lowest', config: { top: 4 }, version: 2 },
      { id: 'climb-daily-2030-01-02', version: 1, isEarlier: true },
      { id: 'climb-4', version: 1, isEarlier: true },
    ]);
  });

  test.each([
    ['climb-4-v2', 'climb-4', 'a'],
    ['climb-v2-daily-2030-01-02', 'climb-daily-2030-01-02', 'daily-2030-01-02'],
  ])('is verified and ranked on %s, apart from %s', async (board, earlier, seed) => {
    expect((await post(climb(1, 'jump jump jump jump', { seed }))).body.board).toBe(earlier);
    await post(climb(2, 'jump wait jump', { seed }));
    const body = { board, score: 2, rank: 1 };
    expect(await post(climb(2, 'jump jump', { seed }))).toMatchObject({ status: 201, body });
    expect((await ask(`boards/${board}`)).body.entries.map(({ score }) => score)).toEqual([2, 3]);
  });

  test.each(['climb', 'daily-climb'])('%s ranks only its default config daily', async (game) => {
    const daily = { game, seed: 'daily-2030-01-02' };
    expect((await post(climb(2, 'jump jump', daily))).body.board).toBe(`${game}-v2-${daily.seed}`);
    expect((await post(climb(2, 'jump', { ...daily, config: { top: 1 } }))).body.code).toBe(
      'unranked',
    );
  });
});

describe('a daily board', () => {
  const daily = climb(2, 'jump jump', { game: 'daily-climb', seed: 'daily-2030-01-02' });

  test.each([
    ['2030-01-01T23:59+14:00', 422],
    ['2030-01-02T00:00+14:00', 201],
    ['2030-01-02T23:59-12:00', 201],
    ['2030-01-03T23:59-12:00', 201],
    ['2030-01-04T00:00-12:00', 422],
  ])('answers a post at %s with %i', async (time, status) => {
    now = Date.parse(time);
    expect((await post(daily)).status).toBe(status);
  });

  test('still gives a post that it has its receipt, once it has closed', async () => {
    const { body } = await post(daily);
    now = Date.parse('2030-02-01T00:00Z');
    expect(await post(daily)).toEqual({ status: 200, body });
  });
});

describe('a daily with a twist', () => {
  const id = 'emojinos-twist-2030-01-02';

  /** Plays the config that the server lists. */
  async function tryPuzzle(choose) {
    const { rules } = gameNamed('emojinos');
    const { config, version } = (await ask(`boards/${id}`)).body.board;
    const record = {
      format: 1,
      game: 'emojinos',
      version,
      config,
      seed: 'twist-2030-01-02',
      moves: [],
      ticks: 0,
    };
    for (let state = rules.start(config, ''); rules.status(state) === 'playing';) {
      const move = choose(state, rules);
      record.moves.push([0, move]);
      state = rules.play(state, move).state;
    }
    return record;
  }

  test('is listed beside the daily without one, and ranks a puzzle by its tiles', async () => {
    const { boards } = (await ask('boards')).body;
    expect(boards.filter(({ game, day }) => game === 'emojinos' && day)).toMatchObject([
      { id, name: 'Daily', best: 'lowest', twist: expect.any(String) },
      { id: 'emojinos-v2-daily-2030-01-02', best: 'highest', isEarlier: false },
      { id: 'emojinos-daily-2030-01-02', isEarlier: true },
    ]);
    expect((await post(await tryPuzzle(bot))).body).toMatchObject({ board: id, score: 3, rank: 1 });
  });

  test('refuses a failed puzzle, another config and a closed day', async () => {
    const why = async (record) => (await post(record)).body.error;
    const solved = await tryPuzzle(bot);
    const puzzle = { ...solved.config.puzzle, par: 2 };
    expect(await why(await tryPuzzle((state, rules) => rules.moves(state)[0]))).toBe(
      'The puzzle is not solved.',
    );
    expect(await why({ ...solved, config: { ...solved.config, puzzle } })).toMatch(
      'This is not the challenge of 2030-01-02',
    );
    now = Date.parse('2030-01-05T00:00Z');
    expect(await why(solved)).toBe('The board of 2030-01-02 is not open.');
    expect((await ask(`boards/${id}`)).body.board).toMatchObject({ id, config: null });
  });
});

describe('a game with two versions of its rules', () => {
  test('replays, stores and serves an older record by its own version', async () => {
    const old = climb(1, 'jump jump jump jump');
    const { status, body } = await post(old);
    expect([status, body.board, body.score]).toEqual([201, 'climb-4', 4]);

    const { record } = (await ask(`scores/${body.id}`)).body;
    expect(record).toEqual(old);
    expect(replay(gameNamed('climb').rules, record)).toEqual({ left: 0, turns: 4, version: 1 });
    expect(await post(old)).toEqual({ status: 200, body });
  });

  test('does not let a record pass by the rules of the other version', async () => {
    expect((await post(climb(1, 'jump jump'))).body.code).toBe('unfinished');
    expect((await post(climb(2, 'jump jump jump jump'))).body.code).toBe('illegal-move');
  });

  test('refuses a newer record, and stores nothing', async () => {
    expect(await post(climb(3, 'jump jump'))).toEqual({
      status: 400,
      body: {
        code: 'malformed',
        error:
          'The record is from a newer release. This server plays climb up to version 2, in record format 1, and needs an update.',
      },
    });
    expect((await ask('boards/climb-4')).body.entries).toEqual([]);
    for (const table of ['entries', 'records', 'digests', 'bands']) {
      expect(await store.read((db) => db.selectFrom(table).selectAll().execute())).toEqual([]);
    }
  });
});
