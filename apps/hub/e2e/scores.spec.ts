import { rules as g2048 } from '@games/2048';
import { rules as dig } from '@games/dig';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packPages } from '../../../packages/react/src/storage/save.ts';
import { finished, today } from '../../scores/e2e/records.ts';
import { startServer } from '../../scores/e2e/server.ts';
import { htmlFiles } from '../site/html.ts';
import { packRecord } from '../src/links/packed-record.ts';
import { expectAccessible } from './axe.fixture.ts';
import { expectToFit } from './fit.fixture.ts';
import { expectInHistory } from './history.fixture.ts';
import { expect, PHONE, SIDEWAYS, test as onStaticHost } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW } from './slow.ts';

const withServer = onStaticHost.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
  async server({}, use) {
    const folder = mkdtempSync(join(tmpdir(), 'game-hub-scores-'));
    const server = await startServer({ DATA_DIR: folder, RATE_BURST: '100' });
    const post = (name, record) =>
      fetch(`${server.url}api/scores`, { method: 'POST', body: JSON.stringify({ name, record }) });
    await use({ ...server, post });
    await server.stop();
    rmSync(folder, { recursive: true });
  },
});

/** On the score server, where every test also fails if the page breaks its security policy. */
const test = withServer.extend({
  baseURL: ({ server }, use) => use(server.url),
  async page({ page }, use) {
    const violations = [];
    page.on(
      'console',
      (line) => /Content.Security.Policy/.test(line.text()) && violations.push(line.text()),
    );
    await use(page);
    expect(violations).toEqual([]);
  },
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const small = (seed) => finished(g2048, String(seed), { size: 3 });

/** Opens a game on its end screen, as the game in play. */
async function openAtEnd(page, record) {
  const game = { record: { ...record, moves: packPages(record.moves) }, undone: [] };
  await page.goto('icon.svg');
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`game-hub:save:${record.game}`, JSON.stringify({ format: 1, savedAt: 0, game })],
  );
  await page.goto(`${record.game}/`);
  await expect(page.locator('.gh-end')).toBeVisible();
}

function requestsOf(page) {
  const asked = [];
  page.on('request', (request) => request.url().includes('/api/') && asked.push(request.url()));
  return asked;
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the chosen one of many boards is in view', async ({ page }) => {
    await page.goto('scores/?board=bubble-jam-adventure-12');
    await expect(page.locator('label', { hasText: /^Level 12$/ })).toBeInViewport({ ratio: 1 });
  });

  test('a finished game is posted from the history', SLOW, async ({ page }) => {
    await openAtEnd(page, { ...small(1).record, assisted: true });
    await expectInHistory(page, 1);
    await openAtEnd(page, small(2).record);
    await expectInHistory(page, 2);
    await page.goto('history/');
    await button(page, 'Post score').click();
    await page.getByLabel('Name').fill('Ada');
    await button(page, 'Post').click();
    await expect(page.getByText('Posted, at rank 1')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('listitem')).toHaveText([/Rank 1 · Leaderboard/, /Assisted/]);
    await expect(button(page, 'Post score')).toHaveCount(0);
  });

  test('a score is posted when asked, marked on its board, and watched', async ({
    page,
    game,
    server,
  }) => {
    const games = Array.from({ length: 30 }, (_, seed) => small(seed)).sort(
      (a, b) => a.score - b.score,
    );
    const [worst, best] = [games.shift(), games.pop()];
    for (const { record } of games) await server.post('Someone', record);
    const asked = requestsOf(page);
    const name = '<b>Åda</b> 🌱';

    await openAtEnd(page, worst.record);
    await expect(button(page, 'Post score')).toBeVisible();
    await expectToFit(page);
    await button(page, 'Post score').click();
    await page.keyboard.press('Enter');
    await expect(page.getByText('A name has 1 to 24 characters')).toBeVisible();
    await expectAccessible(page.locator('.hub-dialog'));
    expect(asked).toEqual([]);
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'See the leaderboard' }).click();
    await expect(page.getByRole('list', { name: 'Your best' })).toContainText(`${name} You`);
    await expectAccessible(page.locator('main'));
    await button(page, 'Show more').click();
    await expect(page.getByRole('listitem')).toHaveCount(29);

    await openAtEnd(page, best.record);
    await button(page, 'Post score').click();
    await expect(page.getByLabel('Name')).toHaveValue(name);
    await button(page, 'Post').click();
    await expect(page.getByText('Posted, at rank 1')).toBeVisible();
    await page.reload();
    await page.getByRole('link', { name: 'Rank 1 · Leaderboard' }).click();
    await page
      .locator('[aria-current]')
      .getByRole('link', { name: `Watch ${name}` })
      .click();
    await expect(page.getByText(`Played by ${name}`)).toBeVisible();
    await page.getByRole('slider').press('End');
    await game.expectMoves(best.record.moves.length);
  });
});

test.describe('on a phone held sideways', () => {
  test.use(SIDEWAYS);

  test('the day’s shaft is posted, and raced from the leaderboard', SLOW, async ({ page }) => {
    await openAtEnd(page, finished(dig, `daily-${today()}`).record);
    await expect(button(page, 'Post score')).toBeVisible();
    await expectToFit(page);
    await button(page, 'Post score').click();
    await page.keyboard.insertText('Mole');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'See the leaderboard' }).click();
    await page.setViewportSize(PHONE.viewport);
    await expect(page.getByRole('link', { name: 'Watch Mole' })).toBeInViewport({ ratio: 1 });
    await page.getByRole('link', { name: 'Race Mole' }).click();
    await expect(page.getByText(/^To beat: .* s, by .Mole.$/)).toBeVisible();
    await expect(page.getByRole('img', { name: /with a ghost/ })).toBeVisible();
  });
});

test('the page recovers by itself, and names an answer that is not the server’s', async ({
  page,
}) => {
  await page.clock.install();
  await page.route('**/api/boards', (route) => route.fulfill({ status: 502, body: '<h1>' }));
  await page.goto('scores/');
  await expect(page.getByRole('alert')).toContainText('answered with error 502');
  await page.unroute('**/api/boards');
  await page.clock.fastForward(300_000);
  await expect(page.getByText('No score here yet')).toBeVisible();
});

// One of these is always on another day than UTC.
for (const [timezoneId, hours] of [
  ['Pacific/Kiritimati', 14],
  ['Etc/GMT+12', -12],
]) {
  test.describe(`in ${timezoneId}`, SLOW, () => {
    test.use({ timezoneId });

    test('the day’s game is posted, and its mode’s board says where it is', async ({ page }) => {
      const day = today(hours / 24);
      await openAtEnd(page, finished(g2048, `daily-${day}`).record);
      await button(page, 'Post score').click();
      await page.getByLabel('Name').fill('Ada');
      await button(page, 'Post').click();
      await expect(page.getByText(/^Posted, at rank 1 on the daily board of/)).toBeVisible();

      const asked = requestsOf(page);
      await page.goto('scores/?board=2048-4x4&period=today');
      await expect(page.getByText('No score today')).toBeVisible();
      const since = new URL(asked.at(-1)).searchParams.get('since');
      expect(Date.parse(since)).toBe(Date.parse(day) - hours * 3_600_000);
      await page.getByRole('link', { name: 'See yours' }).click();
      await expect(page.getByRole('radio', { name: 'Daily' })).toBeChecked();
      await expect(page.locator('li[aria-current]')).toContainText('Ada');
    });
  });
}

test('the boards of earlier rules are one choice away, under their label', async ({ page }) => {
  await page.goto('scores/?board=bubble-jam-timed-v2');
  await page.locator('label', { hasText: 'Earlier rules, version 1' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    'Bubble Jam · Timed (earlier rules, version 1)',
  );
  await expect(page).toHaveURL(/board=bubble-jam-timed$/);
});

test('an empty board leads to a game that it would rank', SLOW, async ({ page }) => {
  await page.goto('scores/?board=2048-6x6-3-tiles');
  const play = page.getByRole('link', { name: 'Play 2048' });
  await expect(play).toHaveAttribute('href', /#config=/);
  await play.click();
  await expect(page.getByRole('grid', { name: '2048 board, 6 by 6' })).toBeVisible();
});

test(
  'a game that someone else has posted is not taken for your own',
  SLOW,
  async ({ page, server }) => {
    await server.post('First', small(1).record);
    await openAtEnd(page, small(1).record);
    await button(page, 'Post score').click();
    await page.getByLabel('Name').fill('Second');
    await button(page, 'Post').click();
    await expect(page.getByText('already on the board, under the name “First”')).toBeVisible();
  },
);

test(
  'a waiting score that is refused is reported, and no longer counted',
  SLOW,
  async ({ page, server }) => {
    const { record } = small(1);
    await server.post('First', record);
    const waiting = JSON.stringify({ format: 1, name: 'Second', record: await packRecord(record) });
    await page.goto('icon.svg');
    await page.evaluate((text) => localStorage.setItem('game-hub:outbox:a', text), waiting);
    let answer;
    const asked = new Promise((resolve) => (answer = resolve));
    await page.route('**/api/scores', (route) => asked.then(() => route.continue()));
    await page.goto('scores/');
    await expect(page.getByText('Waiting to be posted: 1 score')).toBeVisible();
    answer();
    await expect(page.getByText('A waiting score in 2048 was not posted')).toBeVisible();
    await expect(page.getByText('Waiting to be posted')).toHaveCount(0);
  },
);

test('a game that would not be ranked is not offered', SLOW, async ({ page }) => {
  const custom = finished(g2048, 'a', { goal: 8 }).record;
  for (const record of [
    { ...small(1).record, assisted: true },
    custom,
    finished(dig, 'a').record,
  ]) {
    await openAtEnd(page, record);
    await page.waitForLoadState('networkidle');
    await expect(page.locator('.hub-post')).toHaveCount(0);
  }
});

test('a score posted while offline goes when the network is back, or on a later visit', async ({
  page,
  context,
}) => {
  async function postOffline(seed) {
    await openAtEnd(page, small(seed).record);
    await button(page, 'Post score').click();
    await context.setOffline(true);
    await page.getByLabel('Name').fill('Ada');
    await button(page, 'Post').click();
    await expect(page.getByText('You are offline. Your score waits here')).toBeVisible();
  }
  await postOffline(1);
  await context.setOffline(false);
  await expect(page.getByText('Posted, at rank 1')).toBeVisible();

  await postOffline(2);
  await page.goto('about:blank');
  await context.setOffline(false);
  await page.goto('scores/?board=2048-3x3');
  await expect(page.locator('li[aria-current]')).toHaveCount(2);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('outbox');
});

test('a name, a receipt and a waiting score of format 1 still hold', SLOW, async ({ page }) => {
  const stored = JSON.parse(readFileSync(`${import.meta.dirname}/samples/posts-1.json`, 'utf8'));
  await page.goto('icon.svg');
  await page.evaluate((values) => Object.assign(localStorage, values), stored);
  await page.goto('scores/?board=2048-3x3');
  await expect(page.locator('li[aria-current]')).toContainText('Mo You');

  await openAtEnd(page, small('posted').record);
  await expect(page.getByRole('link', { name: 'Rank 7 · Leaderboard' })).toBeVisible();
  await openAtEnd(page, small('new').record);
  await button(page, 'Post score').click();
  await expect(page.getByLabel('Name')).toHaveValue('Mo');
});

test(
  'every game, its bot, the inspector and the Embed page run under the policy',
  SLOW,
  async ({ page, game }) => {
    for (const id of ['2048', 'dig', 'bubble-jam', 'emojinos']) {
      await game.open(`${id}/?inspect`);
      await press(page, 'Hint');
      await expect(page.locator('.gh-tip')).toContainText('The bot would');
      await expect(page.locator('.gh-inspector')).toBeVisible();
    }
    await game.open('embed/');
  },
);

onStaticHost('with no server, nothing is offered or asked', async ({ page }) => {
  const asked = requestsOf(page);
  page.on('response', (response) => response.status() >= 400 && asked.push(response.url()));
  await openAtEnd(page, small(1).record);
  await page.waitForLoadState('networkidle');
  await expect(page.locator('.hub-post')).toHaveCount(0);
  await page.goto('scores/');
  await expect(page.getByText('This hub has no score server')).toBeVisible();
  expect(asked).toEqual([]);
});

withServer('a hub can be built to use a server elsewhere', SLOW, async ({ page, server }) => {
  const tagIn = (html) => /<meta name="score-server"[^>]*>/.exec(html)[0];
  const tag = tagIn(htmlFiles({ basePath: '/', scoresUrl: server.url }).get('index.html'));
  // A page that Playwright answers for counts as a public one.
  await page.context().grantPermissions(['local-network-access']);
  await page.route('**/2048/', async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replace(tagIn(html), tag) });
  });
  await openAtEnd(page, small(1).record);
  await button(page, 'Post score').click();
  await page.getByLabel('Name').fill('Ada');
  await button(page, 'Post').click();
  await expect(page.getByText('Posted, at rank 1')).toBeVisible();
});
