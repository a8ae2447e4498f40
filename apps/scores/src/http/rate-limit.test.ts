import { expect, test } from 'vitest';
import { clientOf, createRateLimit } from './rate-limit.ts';

const from = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: { 'x-forwarded-for': forwarded },
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.9', 0, '192.0.2.1'],
  ['192.0.2.1', '192.0.2.8, 192.0.2.9', 1, '192.0.2.9'],
  ['192.0.2.1', '192.0.2.7, 192.0.2.8:80, 192.0.2.9', 2, '192.0.2.8'],
  ['192.0.2.1', 'nonsense', 1, '192.0.2.1'],
  ['192.0.2.1', undefined, 1, '192.0.2.1'],
])('%s with %j behind %i proxies is %s', (peer, forwarded, proxies, client) => {
  expect(clientOf(from(peer, forwarded), proxies)).toBe(client);
});

test('the addresses of one IPv6 network are one client', () => {
  const [first, second, third] = [
    '2001:db8::1',
    '[2001:0DB8:0:0:a:b:c:d]:80',
    '2001:db8:0:1::1',
  ].map((address) => clientOf(from('::1', address), 1));
  expect([first === second, first === third]).toEqual([true, false]);
});

test('after a burst, a client waits just as long as it is told', () => {
  const waitFor = createRateLimit({ burst: 3, perMinute: 12 }).admit;
  expect([0, 0, 0, 0].map((now) => waitFor('a', now))).toEqual([0, 0, 0, 5]);
  expect(waitFor('b', 0)).toBe(0);
  expect([4001, 5000, 5000].map((now) => waitFor('a', now))).toEqual([1, 0, 5]);
  expect([1, 2, 3, 4].map(() => waitFor('a', 1e6))).toEqual([0, 0, 0, 5]);
});

test('a long game may overdraw the allowance once, and that is paid back', () => {
  const { admit, surcharge } = createRateLimit({ burst: 3, perMinute: 12 });
  expect([admit('a', 0), admit('a', 0), admit('a', 0)]).toEqual([0, 0, 0]);
  expect([10, 10, 0].map((count) => surcharge('a', 0, count))).toEqual([0, 55, 0]);
  expect([54_000, 55_000].map((now) => admit('a', now))).toEqual([1, 0]);
  expect(surcharge('a', 55_000, 10)).toBe(0);
});
