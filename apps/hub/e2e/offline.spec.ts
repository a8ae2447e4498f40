import { chromium } from '@playwright/test';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { startServer } from '../../scores/e2e/server.ts';
import { games } from '../src/game-list.ts';
import { findBrowser } from './browser.ts';
import { HUB } from './host.ts';
import {
  checkForUpdate,
  countTakeoverRequests,
  expect,
  expectTakeoverDeclined,
  expectRelease,
  expectWaiting,
  test,
  visit,
} from './offline.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW, slowUnless } from './slow.ts';

/** Keys that make a move in each game. */
const KEYS = {
  2048: ['ArrowLeft', 'ArrowRight'],
  dig: ['ArrowDown'],
  'bubble-jam': ['Space'],
  emojinos: ['1', 'Enter'],
};

async function makeMove(page, id) {
  await expect(page.locator(`[data-game="${id}"]`)).toBeVisible();
  await expect(async () => {
    for (const key of KEYS[id]) await page.keyboard.press(key);
    expect(Number(await page.getAttribute('[data-game]', 'data-moves'))).toBeGreaterThan(0);
  }).toPass();
}

const storedReleases = (page) =>
  page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    const requests = (await Promise.all(lists)).flat();
    return requests.flatMap(({ url }) => /(r\d)-hub-.*js/.exec(url)?.[1] ?? []).sort();
  });

for (const [basePath, firstPage] of [
  ['/', ''],
  ['/my/games/', 'dig/'],
]) {
  test.describe(`at ${basePath}`, slowUnless(basePath !== '/'), () => {
    test.use({ basePath });

    test(`every game plays offline after a visit to /${firstPage}`, async ({ page, site }) => {
      await visit(page, firstPage);
      await site.close();
      const failed = [];
      page.on('requestfailed', (request) => failed.push([request.url(), request.failure()]));
      for (const { id } of games) {
        await page.goto(`${id}/?seed=offline`);
        await makeMove(page, id);
        // This waits for the parts that the first move fetches, and for the bot.
        await press(page, 'Hint');
        await expect(page.locator('.gh-tip')).toContainText('The bot would');
      }
      await page.goto('2048?seed=a&inspect#top');
      await expect(page).toHaveURL(`${site.url}2048/?seed=a&inspect#top`);
      await expect(page.getByRole('slider').first()).toBeVisible();
      // 2048's expert is never stored, and the search bot has given the hint.
      expect(failed.filter(([url]) => !url.includes('expert.worker'))).toEqual([]);
    });
  });
}

for (const pageEnding of ['', '/']) {
  test.describe(`on a host that redirects to /2048${pageEnding}`, SLOW, () => {
    test.use({ pageEnding });

    test('pages open on a first visit, with the cache emptied, and offline', async ({
      page,
      site,
    }) => {
      await visit(page, '2048/?seed=a');
      await expect(page).toHaveURL(`${site.url}2048/?seed=a`);
      await site.publish(2);
      await page.reload();
      await expectRelease(page, 2);
      await page.context().setOffline(true);
      for (const address of ['dig/', 'dig', 'dig/index.html']) {
        await page.goto(address);
        await expect(page.locator('[data-game="dig"]')).toBeVisible();
      }

      await page.context().setOffline(false);
      await page.evaluate(async () => {
        for (const name of await caches.keys()) await caches.delete(name);
      });
      for (const address of ['2048/', '2048']) {
        await page.goto(address);
        await expect(page.locator('[data-game="2048"]')).toBeVisible();
      }
    });
  });
}

test(
  'a site that gains a score server, with the same build, shows it',
  SLOW,
  async ({ page, site }) => {
    await cp(`${HUB}/dist`, site.folder, { recursive: true });
    await visit(page, '');
    await site.close();
    const server = await startServer({ PORT: new URL(site.url).port, DATA_DIR: site.folder });
    try {
      await page.reload();
      await expect(page.getByRole('link', { name: 'Scores' })).toBeVisible();
    } finally {
      await server.stop();
    }
  },
);

// The sample is the worker that release 0.1.0 built, less its list of files.
test(
  'the worker of release 0.1.0 is replaced, and its cache removed',
  SLOW,
  async ({ page, site }) => {
    const built = await readFile(`${site.folder}/sw.js`, 'utf8');
    const [files] = /\[\{"revision".*?\}\]/.exec(built);
    const old = await readFile(`${import.meta.dirname}/samples/release-0.1.0/sw.js.txt`, 'utf8');
    await writeFile(`${site.folder}/sw.js`, old.replace('FILES', files));
    await visit(page, '');
    expect(await page.evaluate(() => caches.keys())).toEqual([`game-hub ${site.url}`]);

    await site.publish(2);
    await page.reload();
    await expectRelease(page, 2);
    expect(await page.evaluate(() => caches.keys())).not.toContain(`game-hub ${site.url}`);
    expect(await storedReleases(page)).toEqual(['r1', 'r2']);
    await site.close();
    await page.goto('dig/');
    await makeMove(page, 'dig');
  },
);

test.describe('under a sub-path', () => {
  test.use({ basePath: '/games/' });

  test('the browser finds the site installable, from a game’s page', SLOW, async ({ site }) => {
    // A private window, which is what other tests get, installs nothing.
    const profile = await chromium.launchPersistentContext('', { executablePath: findBrowser() });
    const page = await profile.newPage();
    await page.goto(`${site.url}2048/`);
    const devtools = await profile.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    const { errors, manifest } = await devtools.send('Page.getAppManifest');
    await profile.close();
    expect([...installabilityErrors, ...errors]).toEqual([]);
    expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
  });
});

test('requests to /api/ are left to the browser', SLOW, async ({ page, site }) => {
  await mkdir(`${site.folder}/api`);
  await writeFile(`${site.folder}/api/scores.json`, '[]');
  await visit(page, '');
  const [fetched] = await Promise.all([
    page.waitForResponse('**/api/*'),
    page.evaluate(() => fetch('api/scores.json').then((response) => response.text())),
  ]);
  const [opened, home] = [await page.goto('api/scores.json'), await page.goto('')];
  const fromWorker = [fetched, opened, home].map((response) => response.fromServiceWorker());
  expect(fromWorker).toEqual([false, false, true]);
});

test('a browser with no service workers plays as usual', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.goto('2048/');
  await makeMove(page, '2048');
});

test(
  'an update waits for a game in another tab, then takes over by itself',
  SLOW,
  async ({ page, context, site }) => {
    await visit(page, '2048/');
    await site.publish(2);
    const home = await context.newPage();
    await countTakeoverRequests(home);
    await home.goto('');
    await expectTakeoverDeclined(home);

    // The host no longer has this release's inspector.
    await press(page, 'Inspect');
    await expect(page.getByRole('slider').first()).toBeVisible();
    await expectRelease(page, 1);

    await page.close();
    await expectRelease(home, 2);
  },
);

test(
  'a reloaded game keeps its release while a second game is open',
  SLOW,
  async ({ page, context, site }) => {
    await countTakeoverRequests(page);
    await visit(page, '2048/');
    await visit(await context.newPage(), 'emojinos/?seed=other');
    await site.publish(2);
    await page.reload();
    await expectTakeoverDeclined(page);
  },
);

test(
  'one reload of a lone game brings the new release, and keeps the game',
  SLOW,
  async ({ page, game, site }) => {
    await visit(page, '2048/');
    await makeMove(page, '2048');
    const board = await game.board();
    await site.publish(2);
    await page.reload();
    await expectRelease(page, 2);
    await expect.poll(() => game.board()).toBe(board);

    await page.keyboard.press('B');
    await site.publish(3);
    await checkForUpdate(page);
    await expectWaiting(page);
    await site.close();
    await page.reload();
    await expectRelease(page, 3);
    await expect.poll(() => game.board()).toBe(board);

    expect(await storedReleases(page)).toEqual(['r2', 'r3']);
  },
);

test('an update that arrives once play has begun waits', SLOW, async ({ page, site }) => {
  await visit(page, '2048/');
  await countTakeoverRequests(page);
  await page.addInitScript(() => {
    const { update } = ServiceWorkerRegistration.prototype;
    const isBack = new Promise((resolve) => (window.bringNetworkBack = resolve));
    ServiceWorkerRegistration.prototype.update = function () {
      return isBack.then(() => update.call(this));
    };
  });
  await page.reload();
  await makeMove(page, '2048');
  await site.publish(2);
  await page.evaluate(() => window.bringNetworkBack());
  await expectTakeoverDeclined(page);
});

test('a release with a file missing is not installed', SLOW, async ({ page, site }) => {
  await visit(page, '');
  await site.publish(2);
  const chunk = (await readdir(`${site.folder}/assets`)).find((name) => name.includes('-for.dig-'));
  await rm(`${site.folder}/assets/${chunk}`);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  await page.goto('dig/?seed=a');
  await expectRelease(page, 1);
  await makeMove(page, 'dig');
});
