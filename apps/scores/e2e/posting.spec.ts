import { rules as g2048 } from '@games/2048';
import { rules as jam } from '@games/bubble-jam';
import { replay } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { afterAll, expect, test } from 'vitest';
import { finished, today } from './records.ts';
import { open, small } from './scores.fixture.ts';

const server = await open();
afterAll(() => server.stop());
const daily = `daily-${today()}`;

test.each([
  ['2048-4x4', g2048, 'a', {}],
  ['2048-3x3', g2048, daily, { size: 3 }],
  [`2048-${daily}`, g2048, daily, {}],
  ['2048-6x6-3-tiles', g2048, 'a', { size: 6, goal: 4096, spawns: 3 }],
  [`dig-v2-${daily}`, dig, daily, {}],
  ['bubble-jam-timed-v2', jam, 'a', { mode: 'timed' }],
  ['bubble-jam-timed-relaxed-v2', jam, 'a', { mode: 'timed', pace: 'relaxed' }],
  ['bubble-jam-timed-v2', jam, 'b', { mode: 'timed' }, 2],
  ['bubble-jam-adventure-14-v2', jam, 'a', { mode: 'adventure', level: 14 }, 2],
  ['bubble-jam-adventure-28-v3', jam, 'a', { mode: 'adventure', level: 28 }],
  [`bubble-jam-v3-${daily}`, jam, daily, {}],
  ['emojinos-garden-v2', emojinos, 'a', {}],
  [`emojinos-v2-${daily}`, emojinos, daily, {}],
  [`dig-${daily}`, dig, daily, {}, 1],
  ['bubble-jam-adventure-14', jam, 'a', { mode: 'adventure', level: 14 }, 1],
  ['emojinos-garden', emojinos, 'a', {}, 1],
])('a game on %s is verified, listed, and served back', async (board, ...game) => {
  const { record, score } = finished(...game);
  const { status, body } = await server.post(record);
  expect([status, body]).toEqual([
    201,
    { id: expect.any(String), board, score, rank: expect.any(Number) },
  ]);

  expect(await server.entries(board)).toContainEqual(
    expect.objectContaining({ id: body.id, score }),
  );
  expect((await server.ask(`scores/${body.id}`)).body).toMatchObject({
    ...body,
    name: 'Ada',
    record,
  });
});

test('the list of boards has each size, mode and level, and today’s with and without a twist', async () => {
  const { boards } = (await server.ask('boards')).body;
  const counts = (isEarlier) =>
    ['2048', 'dig', 'bubble-jam', 'emojinos'].map(
      (id) => boards.filter((board) => board.game === id && board.isEarlier === isEarlier).length,
    );
  expect([counts(false), counts(true)]).toEqual([
    [8, 3, 62, 3],
    [3, 1, 48, 2],
  ]);
  for (const { id } of boards) expect((await server.ask(`boards/${id}`)).body.board.id).toBe(id);
});

test('the same game is one entry, under any name and however it is written', async () => {
  const { record } = finished(dig, `daily-${today(-1)}`);
  const answers = await Promise.all(['A', 'B', 'C', 'D'].map((name) => server.post(record, name)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 201]);

  const late = record.moves.map(([tick, move]) => [tick + 5, move]);
  for (const copy of [
    { ...Object.fromEntries(Object.entries(record).reverse()), config: {} },
    { ...record, ticks: record.ticks + 100 },
    { ...record, moves: late, ticks: record.ticks + 5 },
  ]) {
    expect(await server.post(copy, 'Thief')).toMatchObject({ status: 200, body: answers[0].body });
  }
  expect(await server.entries(answers[0].body.board)).toHaveLength(1);
});

test('a win that is played on replaces its entry, and keeps its name', async () => {
  const { record: won } = finished(g2048, 'win', { size: 6 });
  const whole = { ...won, moves: [...won.moves] };
  const bot = (state) => g2048.moves(state)[state.score % 3] ?? g2048.moves(state)[0];
  for (let state = replay(g2048, won); g2048.status(state) !== 'lost';) {
    whole.moves.push([0, bot(state)]);
    ({ state } = g2048.play(state, bot(state)));
  }
  expect(whole.moves[won.moves.length]).toEqual([0, 'continue']);

  const [first, second] = [await server.post(won), await server.post(whole, 'Thief')];
  expect([first.status, second.status, second.body.id]).toEqual([201, 201, first.body.id]);
  expect(await server.post(won)).toMatchObject({ status: 200, body: second.body });
  expect(await server.entries('2048-6x6')).toMatchObject([
    { name: 'Ada', rank: 1, score: g2048.score(replay(g2048, whole)) },
  ]);
  expect((await server.ask(`scores/${first.body.id}`)).body.record).toEqual(whole);
});

const { record } = small('refused');
const run = finished(dig, daily).record;

test.each([
  [400, 'malformed', 'record must be an object', undefined],
  [400, 'malformed', 'record.game must be one of', { ...record, game: '__proto__' }],
  [400, 'malformed', 'has no field "score"', { ...record, score: 1e9 }],
  [400, 'malformed', 'newer release', { ...record, version: 2 }],
  [400, 'malformed', 'Move 1 of the record', { ...record, moves: [[0, 'sideways']] }],
  [413, 'too-large', 'The limit is 864000', { ...run, ticks: 1e9 }],
  [413, 'too-large', 'The limit is 250000', { ...record, moves: Array(250_001).fill([0, 'up']) }],
  [413, 'too-large', 'in its seed', { ...record, seed: 's'.repeat(1001) }],
  [422, 'unfinished', 'not finished', { ...record, moves: record.moves.slice(0, -1) }],
  [422, 'unranked', 'assisted', { ...record, assisted: true }],
  [422, 'unranked', 'custom', { ...record, config: { size: 3, goal: 8 } }],
  [422, 'unranked', 'custom', { ...record, seed: daily, config: { board: '2 2 .\n. . .\n. . .' } }],
  [422, 'unranked', 'custom', { ...run, game: 'bubble-jam', moves: [], config: { ammo: 'R' } }],
  [422, 'unranked', 'custom', { ...record, game: 'emojinos', moves: [], config: { level: 1 } }],
  [422, 'unranked', daily, finished(dig, 'chosen').record],
  [422, 'unranked', daily, finished(dig, `daily-${today(2)}`).record],
  [422, 'unranked', daily, finished(dig, `daily-${today(-3)}`).record],
  [422, 'unranked', daily, finished(dig, daily, { difficulty: 'easy' }).record],
])('%i %s: %s', async (status, code, cause, bad) => {
  const body = { code, error: expect.stringContaining(cause) };
  expect(await server.post(bad)).toMatchObject({ status, body });
});

test('an illegal move is named', async () => {
  const move = record.moves.length + 1;
  expect(await server.post({ ...record, moves: [...record.moves, [0, 'up']] })).toMatchObject({
    status: 422,
    body: { code: 'illegal-move', move, error: expect.stringContaining(`Move ${move} `) },
  });
});

test.each([
  ['nothing', ''],
  ['cut JSON', '{"name":"A'],
  ['a list', '[]'],
  ['bytes that are not UTF-8', new Uint8Array([0x22, 0xff, 0x22])],
  ['a stated score', JSON.stringify({ name: 'A', record, score: 1 })],
  ['deep nesting', `{"name":"A","record":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
])('a body of %s is malformed', async (_, body) => {
  expect(await server.send(body)).toMatchObject({ status: 400, body: { code: 'malformed' } });
});

test('a body past the limit is refused, whether or not it says how long it is', async () => {
  const body = new Blob([new Uint8Array(8_000_001)]);
  for (const each of [body, body.stream()]) {
    expect(await server.send(each)).toMatchObject({ status: 413, body: { code: 'too-large' } });
  }
});

test.each([
  '山田 太郎',
  'مريم',
  'क्षत्रिय',
  '👨‍👩‍👧‍👦'.repeat(24),
  '<script>alert(1)',
  "'); DROP TABLE entries;",
  '"\\$&',
])('the name %s stays text', async (name) => {
  const { body } = await server.post(small(name).record, name);
  expect((await server.ask(`scores/${body.id}`)).body.name).toBe(name);
  expect(await server.entries('2048-3x3')).toContainEqual(expect.objectContaining({ name }));
});

test.each([
  '',
  '  ',
  '\u200b\u3164',
  'x'.repeat(25),
  'a\nb',
  'a\0',
  '\ud800',
  '\u202eabc',
  `a${'\u0334'.repeat(40)}`,
  7,
  null,
])('the name %j is refused', async (name) => {
  const body = { error: expect.stringMatching(/^name /) };
  expect(await server.post(record, name)).toMatchObject({ status: 400, body });
});
