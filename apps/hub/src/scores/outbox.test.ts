import { rules } from '@games/2048';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { packRecord } from '../links/packed-record.ts';
import { played } from '../play.fixture.ts';
import { showToast } from '../ui/messages.tsx';
import { getOutbox, outboxMachine } from './outbox.ts';
import { isWaiting, postId, receiptOf } from './posts.ts';

vi.mock('../ui/messages.tsx', () => ({ showToast: vi.fn() }));
vi.mock('./server.ts', () => ({ scoreServer: () => new URL('https://scores.test/api/') }));

const RECEIPT = { id: 'x', board: '2048-4x4', score: 8, rank: 1 };
const [first, second] = ['a', 'b'].map((seed) => played(rules, { seed, most: 5 }).record);

const accept = async () => Response.json(RECEIPT, { status: 201 });
const refuse = async () => Response.json({ code: 'unranked', error: 'No.' }, { status: 422 });
const disconnect = () => Promise.reject(new TypeError('Failed to fetch'));
const hang = () => new Promise(() => undefined);

let outbox, clock, events;
const until = (state) => waitFor(outbox, (snapshot) => snapshot.matches(state));
const post = (record) => outbox.send({ type: 'post', name: 'Ada', record });
const sentSeeds = () => fetch.mock.calls.map(([, { body }]) => JSON.parse(body).record.seed);

async function storeWaiting(id, record) {
  const value = { format: 1, name: 'Mo', record: await packRecord(record) };
  localStorage.setItem(`game-hub:outbox:${id}`, JSON.stringify(value));
}

beforeEach(() => {
  events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('removeEventListener', vi.fn(events.removeEventListener.bind(events)));
  vi.stubGlobal('navigator', { onLine: false });
  vi.stubGlobal('fetch', vi.fn(accept));
  showToast.mockClear();
  clock = new SimulatedClock();
  outbox = createActor(outboxMachine, { clock }).start();
});

afterEach(() => outbox.stop());

test('a post is stored before it is sent', async () => {
  fetch.mockImplementation(hang);
  post(first);
  expect(outbox.getSnapshot().hasTag('posting')).toBe(true);
  await until('posting');
  expect(JSON.parse(localStorage[`game-hub:outbox:${postId(first)}`])).toEqual({
    format: 1,
    name: 'Ada',
    record: await packRecord(first),
  });
});

test('an accepted post leaves only its receipt', async () => {
  post(first);
  await until('idle');
  expect(sentSeeds()).toEqual(['a']);
  expect(Object.keys(localStorage)).toEqual([`game-hub:posted:${postId(first)}`]);
  expect(receiptOf(postId(first))).toMatchObject(RECEIPT);
});

test('a refused post is dropped, and its cause goes to the dialog and not to a toast', async () => {
  fetch.mockImplementation(refuse);
  post(first);
  const { context } = await until('idle');
  expect(context.failure).toEqual({ message: 'No.', willRetry: false });
  expect(Object.keys(localStorage)).toEqual([]);
  expect(showToast).not.toHaveBeenCalled();
});

async function expectRetryAfter(seconds) {
  await until('waiting');
  clock.increment(seconds * 1000 - 1);
  expect(outbox.getSnapshot().value).toBe('waiting');
  clock.increment(1);
  expect(outbox.getSnapshot().matches('flushing')).toBe(true);
}

test('the retry delay doubles up to five minutes, and a success resets it', async () => {
  fetch.mockImplementation(disconnect);
  post(first);
  const { context } = await until('waiting');
  expect(context.failure).toEqual({ message: 'You are offline.', willRetry: true });
  for (const seconds of [5, 10, 20, 40, 80, 160, 300, 300]) await expectRetryAfter(seconds);

  fetch.mockImplementationOnce(accept);
  await until('idle');
  expect(isWaiting(postId(first))).toBe(false);
  post(second);
  await expectRetryAfter(5);
});

test('a longer Retry-After is obeyed', async () => {
  const headers = { 'Retry-After': '60' };
  fetch.mockResolvedValueOnce(
    Response.json({ code: 'busy', error: 'Busy.' }, { status: 503, headers }),
  );
  post(first);
  await expectRetryAfter(60);
});

test('the network’s return retries at once, and cancels the timer and the listener', async () => {
  fetch.mockImplementationOnce(disconnect);
  post(first);
  await until('waiting');
  events.dispatchEvent(new Event('online'));
  await until('idle');
  expect(sentSeeds()).toEqual(['a', 'a']);
  expect(removeEventListener).toHaveBeenCalledOnce();
  clock.increment(300_000);
  expect(outbox.getSnapshot().value).toBe('idle');
});

test('a post that can be neither stored nor sent says so', async () => {
  localStorage.fill(0);
  fetch.mockImplementation(disconnect);
  post(first);
  expect((await until('waiting')).context.failure).toEqual({
    message: 'You are offline. Storage is full or switched off, so it cannot wait.',
    willRetry: false,
  });
});

test('a flush reports a refused score, goes on, and leaves unreadable ones untouched', async () => {
  const unreadable = { 'game-hub:outbox:0': '{', 'game-hub:outbox:2': '{"format":2}' };
  Object.assign(localStorage, unreadable);
  await storeWaiting('1', first);
  await storeWaiting('3', second);
  fetch.mockImplementationOnce(refuse);
  outbox.send({ type: 'flush' });
  await until('idle');
  expect(sentSeeds()).toEqual(['a', 'b']);
  expect(showToast.mock.calls).toEqual([['A waiting score in 2048 was not posted. No.']]);
  expect({ ...localStorage }).toEqual({ ...unreadable, 'game-hub:posted:3': expect.any(String) });
});

test('a flush stops at the first score that does not reach the server', async () => {
  await storeWaiting('1', first);
  await storeWaiting('2', second);
  fetch.mockImplementation(disconnect);
  outbox.send({ type: 'flush' });
  await until('waiting');
  expect([sentSeeds(), isWaiting('1'), isWaiting('2')]).toEqual([['a'], true, true]);
});

const html = (status) => async () => new Response('<h1>nginx</h1>', { status });

test.each([
  ['a proxy’s 413', html(413), 'too long for the score server’s host', false],
  ['a proxy’s 502', html(502), 'host answered with error 502', true],
  ['a firewall’s 403', html(403), 'host answered with error 403', true],
  ['a login page', html(200), 'could not be read', true],
  ['another program’s JSON', async () => Response.json({}), 'could not be read', true],
  ['null', async () => Response.json(null, { status: 500 }), 'error 500', true],
  ['a gateway’s JSON', async () => Response.json({ code: 401 }, { status: 401 }), '401', true],
])('%s is reported as what it is', async (_, answer, cause, willRetry) => {
  fetch.mockImplementation(answer);
  post(first);
  const { context } = await until(willRetry ? 'waiting' : 'idle');
  expect(context.failure).toEqual({ message: expect.stringContaining(cause), willRetry });
  expect([isWaiting(postId(first)), receiptOf(postId(first))]).toEqual([willRetry, undefined]);
});

test('a score that never gets through does not hold up the others', async () => {
  await storeWaiting('1', first);
  await storeWaiting('2', second);
  fetch.mockImplementation((_, { body }) => (body.includes('"seed":"a"') ? disconnect : accept)());
  outbox.send({ type: 'flush' });
  await expectRetryAfter(5);
  await until('waiting');
  expect([sentSeeds(), isWaiting('1'), isWaiting('2')]).toEqual([['a', 'b', 'a'], true, false]);
});

test.each([
  [accept, 'idle', null],
  [refuse, 'idle', { message: 'No.', willRetry: false }],
  [html(502), 'waiting', { message: expect.stringContaining('502'), willRetry: true }],
])('the failure shown is that of the last try (%#)', async (answer, state, failure) => {
  fetch.mockImplementationOnce(disconnect).mockImplementation(answer);
  post(first);
  await expectRetryAfter(5);
  expect((await until(state)).context.failure).toEqual(failure);
});

test('a new post aborts the request under way, whose score is sent again afterwards', async () => {
  await storeWaiting('1', first);
  fetch.mockImplementationOnce(hang);
  outbox.send({ type: 'flush' });
  await until('flushing.sending');
  post(second);
  expect(fetch.mock.calls[0][1].signal.aborted).toBe(true);
  await until('idle');
  expect(sentSeeds()).toEqual(['a', 'b', 'a']);
  expect(isWaiting('1')).toBe(false);
});

test('the page has one outbox, which starts idle', () => {
  expect(getOutbox()).toBe(getOutbox());
  expect(getOutbox().getSnapshot().value).toBe('idle');
});
