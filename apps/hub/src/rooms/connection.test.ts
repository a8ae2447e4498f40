import { TIMES } from 'rooms';
import { expect, test, vi } from 'vitest';
import { codeIn } from './code.ts';
import { visitOf } from './connection.ts';
import { CODE, fakeServer, pass, refusal } from './rooms.fixture.ts';

const stateOf = ({ connection }) => connection.getSnapshot();
const names = (page) => page.room.getSnapshot().context.members.map(({ name }) => name);

test('makes a room once, enters it after each loss, and catches up with it', async () => {
  const server = fakeServer('dig');
  const [a, b] = [server.page('a', {}), server.page('b')];
  await pass(10);
  a.blocked = new Error('no network');
  a.socket.disconnect();
  b.ask({ type: 'ready', name: 'Bo' });
  await pass(4000);
  expect([stateOf(a).value, names(a).includes('Bo')]).toEqual(['reconnecting', false]);
  expect(a.opened).toBe(5);

  a.blocked = undefined;
  a.connection.send({ type: 'wake' });
  await pass(10);
  expect([stateOf(a).hasTag('online'), names(a).includes('Bo')]).toEqual([true, true]);
  expect(a.sent).toEqual([
    ['create', 'dig'],
    ['enter', CODE],
  ]);
});

test('tells the time by the server’s clock', async () => {
  const page = fakeServer('dig', 3_600_000).page('a', { code: CODE, delay: 100 });
  await pass(200);
  const { time } = visitOf(page.connection, stateOf(page).context.welcome);
  expect(Math.abs(time() - Date.now() - 3_600_000)).toBeLessThanOrEqual(100);
});

test('asks in order, also what was asked offline or lost its answer', async () => {
  const server = fakeServer('dig');
  const page = server.page('a');
  page.ask({ type: 'choose', contest: '2048' });
  page.ask({ type: 'ready', name: 'Al' });
  page.answers = [undefined, 'lost', undefined, refusal('too-many-requests', 2)];
  await pass(10_000);
  expect(stateOf(page).context.refusal.code).toBe('too-many-requests');
  await pass(1000);
  expect(page.sent.map(([name, body]) => body.type ?? name).join()).toBe(
    'enter,choose,enter,choose,choose,ready',
  );
  expect(server.room.context).toMatchObject({ contest: '2048', members: [{ isReady: true }] });
  expect(stateOf(page).context).toMatchObject({ requests: [], refusal: undefined });
});

test('keeps a request’s refusal until the next request', async () => {
  const page = fakeServer('dig').page('a');
  page.ask({ type: 'hurry' });
  await pass(5000);
  expect([stateOf(page).context.refusal.code, page.sent.length]).toEqual(['too-few-players', 2]);
  page.ask({ type: 'watch' });
  expect(stateOf(page).context.refusal).toBeUndefined();
});

test.each([
  ['no-room', { answers: [refusal('no-room')] }, 'refused'],
  ['room-full', { answers: [refusal('room-full')] }, 'refused'],
  ['outdated', { blocked: { data: refusal('outdated') } }, 'refused'],
  ['database-away', { answers: [refusal('database-away', 5)] }, 'reconnecting'],
  [
    'too-many-connections',
    { blocked: { data: refusal('too-many-connections', 5) } },
    'reconnecting',
  ],
])('a way in that is refused with %s', async (code, options, state) => {
  const page = fakeServer('dig').page('a', { code: CODE, ...options });
  await pass(4000);
  expect([stateOf(page).value, stateOf(page).context.refusal.code]).toEqual([state, code]);
  await pass(1500);
  expect(page.opened).toBe(state === 'refused' ? 1 : 2);
});

test('stays out of a room that has expired', async () => {
  const page = fakeServer('dig').page('a');
  await pass(10);
  vi.setSystemTime(Date.now() + TIMES.idle);
  await pass(10_000);
  expect([stateOf(page).value, page.opened]).toEqual(['refused', 1]);
});

test('finds the code in what is typed or pasted', () => {
  const texts = [
    'bcd 234',
    '“BCD-234”',
    'http://192.168.1.2:4173/dig/?room=BCD234',
    '?utm_source=chat&amp;room=bcd234&inspect',
    '?room=BCD234).',
    '?room%3DBCD234%20',
    '?room=BCD234?fbclid=BCD',
    '?room=BCD234%29',
  ];
  expect(texts.map(codeIn)).toEqual(texts.map(() => CODE));
  expect(['', '?room=', '?room=BCD23', '?room=BCD2345'].map(codeIn)).toEqual(
    Array(4).fill(undefined),
  );
});
