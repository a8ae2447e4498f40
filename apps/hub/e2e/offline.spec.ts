import { chromium } from '@playwright/test';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { games } from '../src/game-list.ts';
import { findBrowser } from './browser.ts';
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
        await page.getByRole('button', { name: 'Hint' }).click();
        await expect(page.locator('.gh-tip')).toContainText('The bot would');
      }
      await page.goto('2048?seed=a&inspect#top');
      await expect(page).toHaveURL(`${site.url}2048/?seed=a&inspect#top`);
      await expect(page.getByRole('slider').first()).toBeVisible();
      expect(failed).toEqual([]);
    });
  });
}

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

test('an update waits for a game in another tab, then takes over by itself', async ({
  page,
  context,
  site,
}) => {
  await visit(page, '2048/');
  await site.publish(2);
  const home = await context.newPage();
  await countTakeoverRequests(home);
  await home.goto('');
  await expectTakeoverDeclined(home);

  // The host no longer has this release's inspector.
  await page.getByRole('button', { name: 'Inspect' }).click();
  await expect(page.getByRole('slider').first()).toBeVisible();
  await expectRelease(page, 1);

  await page.close();
  await expectRelease(home, 2);
});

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

    const stored = await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => /(r\d)-hub-.*js/.exec(url)?.[1]).filter(Boolean);
    });
    expect(stored).toEqual(['r2', 'r3']);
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
