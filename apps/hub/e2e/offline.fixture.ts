import { renameSync } from 'node:fs';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hostFolder, HUB } from './host.ts';
import { test as base, expect } from './hub.fixture.ts';

export { expect };

const STRICT = { 'Content-Security-Policy': "default-src 'self'" };

/** Writes the built site as a release of its own: each chunk renamed, and each page marked. */
async function writeRelease(folder, release) {
  await cp(`${HUB}/dist`, folder, { recursive: true });
  const chunks = (await readdir(`${folder}/assets`)).filter((name) => name.endsWith('.js'));
  const rename = (text) =>
    chunks.reduce((renamed, name) => renamed.replaceAll(name, `r${release}-${name}`), text);

  const files = await readdir(folder, { recursive: true });
  for (const file of files.filter((name) => /\.(html|js)$/.test(name))) {
    const text = rename(await readFile(join(folder, file), 'utf8'))
      .replace('<html ', `<html data-release="${release}" `)
      .replaceAll('"revision":"', `"revision":"${release}`);
    await rm(join(folder, file));
    await writeFile(join(folder, rename(file)), text);
  }
}

/** The release changes in one step, since a page may look for an update at any moment. */
async function publish(folder, release) {
  await writeRelease(`${folder}-next`, release);
  renameSync(folder, `${folder}-last`);
  renameSync(`${folder}-next`, folder);
  await rm(`${folder}-last`, { recursive: true });
}

/** What hosts do to `/2048/index.html`, `/2048/` and `/2048`: redirect two of them to the third. */
const redirectsTo = (ending) => (request, response, next) => {
  const [, page, asked, query] = /^(\/[\w-]+)(\/|\/index\.html|)(\?.*|)$/.exec(request.url) ?? [];
  if (page && asked !== ending)
    return response.writeHead(301, { Location: page + ending + query }).end();
  if (page) request.url = `${page}/index.html`;
  next();
};

export const test = base.extend({
  serviceWorkers: 'allow',
  basePath: ['/', { option: true }],
  /** How the host ends a page's address, if it redirects. */
  pageEnding: [undefined, { option: true }],
  /** A static host with a strict policy, on which release 1 is published. */
  async site({ basePath, pageEnding }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'game-hub-'));
    await writeRelease(folder, 1);
    const redirects = pageEnding === undefined ? undefined : redirectsTo(pageEnding);
    const host = await hostFolder(folder, basePath, STRICT, redirects);
    await use({ ...host, folder, publish: (release) => publish(folder, release) });
    await host.close();
    await rm(folder, { recursive: true });
  },
  baseURL: ({ site }, use) => use(site.url),
});

export const expectRelease = (page, release) =>
  expect(page.locator('html')).toHaveAttribute('data-release', String(release));

/** Opens a page, and waits until the site is stored. */
export async function visit(page, address) {
  await page.goto(address);
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe('activated');
}

/** Has the browser look for a new release, as it does by itself from time to time. */
export const checkForUpdate = (page) =>
  page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });

const waitingState = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);

export const expectWaiting = (page) => expect.poll(() => waitingState(page)).toBe('installed');

/** Counts the times that a page asks a waiting service worker to take over. */
export const countTakeoverRequests = (page) =>
  page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    window.takeoverRequests = 0;
    ServiceWorker.prototype.postMessage = function (message) {
      window.takeoverRequests++;
      postMessage.call(this, message);
    };
  });

export async function expectTakeoverDeclined(page) {
  await expect.poll(() => page.evaluate(() => window.takeoverRequests)).toBeGreaterThan(0);
  // A decline cannot be observed, but a takeover is faster than a request to the host.
  await checkForUpdate(page);
  expect(await waitingState(page)).toBe('installed');
  await expectRelease(page, 1);
}
