import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { emptyDatabase, open, small } from './scores.fixture.ts';

const server = await open();
afterAll(() => server.stop());

test('it listens on loopback, and says so if its port is taken', async () => {
  const { hostname, port } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  await expect(open({ ...emptyDatabase(), PORT: port })).rejects.toThrow('Set another PORT');
});

test('a page names this server, under a strict policy', async () => {
  const response = await fetch(`${server.url}dig?seed=a`);
  expect(response.url).toBe(`${server.url}dig/?seed=a`);
  expect(await response.text()).toContain('<meta name="score-server" content="api/" />');
  expect(response.headers.get('Content-Security-Policy')).toBe(
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'self'; object-src 'none'; form-action 'none'; frame-ancestors 'none'",
  );
});

test('the service worker differs from a static host’s, as the pages do', async () => {
  const built = readFileSync(`${import.meta.dirname}/../../hub/dist/sw.js`, 'utf8');
  expect(await (await fetch(`${server.url}sw.js`)).text()).not.toBe(built);
});

test.each([
  ['br, GZIP;q=0.5', 'gzip'],
  ['gzip; q=0', null],
  ['identity', null],
])('Accept-Encoding: %s gets %s', async (accepted, encoding) => {
  const { headers } = await fetch(server.url, { headers: { 'Accept-Encoding': accepted } });
  expect(headers.get('Content-Encoding')).toBe(encoding);
});

test('a script is kept for good, and a page is asked for again', async () => {
  const page = await fetch(server.url);
  const script = await fetch(
    new URL(/assets\/hub-[^"]*\.js/.exec(await page.text())[0], server.url),
  );
  expect(Object.fromEntries(script.headers)).toMatchObject({
    'cache-control': expect.stringContaining('immutable'),
    'content-encoding': 'gzip',
    'content-type': expect.stringContaining('javascript'),
  });
  const again = await fetch(server.url, { headers: { 'If-None-Match': page.headers.get('ETag') } });
  expect([page.headers.get('Cache-Control'), again.status]).toEqual(['no-cache', 304]);
});

test.each([
  ['/../package.json', 404],
  ['/%2e%2e/package.json', 400],
  ['/assets/..%2f..%2fpackage.json', 404],
  ['/..\\package.json', 400],
  ['/index.html%00', 404],
  ['/%', 404],
  ['/assets/', 404],
])('%s is answered %i, with no file', async (path, status) => {
  const [response] = await once(get(server.url, { path }), 'response');
  expect([response.statusCode, (await response.toArray()).join()]).toEqual([
    status,
    status === 404 ? expect.stringContaining('Page not found') : '',
  ]);
});

test('a hub on another site may use the API, and read how long to wait', async () => {
  const headers = { Origin: 'http://127.0.0.1:1', 'Access-Control-Request-Method': 'POST' };
  const preflight = await fetch(`${server.url}api/scores`, { method: 'OPTIONS', headers });
  for (const answer of [preflight, await server.send('', headers)]) {
    expect(answer.headers.get('Access-Control-Allow-Origin')).toBe('*');
    expect(answer.headers.get('Access-Control-Expose-Headers')).toBe('Retry-After');
  }
});

test('with no token set, no entry can be removed', async () => {
  const { id } = (await server.post(small(1).record)).body;
  for (const token of ['', 'undefined']) {
    const headers = { Authorization: `Bearer ${token}` };
    expect((await server.ask(`scores/${id}`, { method: 'DELETE', headers })).status).toBe(404);
  }
  expect((await server.ask(`scores/${id}`)).status).toBe(200);
});
