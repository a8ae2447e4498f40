import { challengeFragment } from '../src/links/fragments.ts';
import { hostFolder, HUB } from './host.ts';
import { expect, OPEN_BOARD, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW } from './slow.ts';

const cardOf = (page) =>
  page.getByRole('link').filter({ has: page.getByRole('heading', { name: '2048' }) });

test('the home page shows each game, and loads none until it is opened', async ({ page, game }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  await page.goto('');
  const card = cardOf(page);
  await expect(card.getByRole('img')).toBeVisible();
  expect(scripts.filter((url) => url.includes('/for.2048-'))).toEqual([]);
  await card.click();
  await expect(game.grid).toBeFocused();
  expect(scripts.filter((url) => url.includes('/for.2048-'))).toHaveLength(1);
});

test('a mode is one press from home, and the address follows a switch', async ({ page, game }) => {
  await page.goto('');
  await expect(page.getByRole('link', { name: /^Start here/ })).toHaveAttribute(
    'href',
    'emojinos/?mode=puzzle&level=1',
  );
  await page.getByRole('link', { name: /^5×5/ }).click();
  await expect(page.getByRole('grid', { name: '2048 board, 5 by 5' })).toBeFocused();
  for (const key of 'asd') await page.keyboard.press(key);
  const board = await game.board();
  await page.getByRole('button', { name: 'Board size' }).click();
  await page.getByRole('button', { name: '3×3' }).click();
  await expect(page).toHaveURL(/\/2048\/\?mode=3x3$/);

  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: /^Where you left off 2048 5×5/ }).click();
  await expect.poll(game.board).toBe(board);
});

test('a linked game’s address comes back with its mode', SLOW, async ({ page, game }) => {
  await game.open('bubble-jam/?seed=a');
  for (const [name, address] of [
    ['Timed', /\/\?mode=timed$/],
    ['Endless', /\/\?seed=a$/],
  ]) {
    await page.getByRole('button', { name: 'Modes' }).click();
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await expect(page).toHaveURL(address);
  }
});

test('every mode’s link on the home page opens that mode', SLOW, async ({ page, game }) => {
  test.slow();
  await page.goto('');
  await expect(page.locator('.hub-modes a')).toHaveCount(22);
  const links = await page.locator('.hub-modes a').evaluateAll((all) => all.map((a) => a.href));
  for (const link of links) {
    await game.open(link);
    // The game would correct an address that is not of the mode in play.
    expect(page.url()).toBe(link);
  }
});

test('an unknown mode gets the list of modes, and a way on', SLOW, async ({ page }) => {
  await page.goto('dig/?mode=bottomless');
  await expect(page.getByRole('alert')).toContainText('"hard", "deep", but got "bottomless"');
  await page.getByRole('button', { name: 'Play the standard game' }).click();
  await expect(page).toHaveURL(/\?mode=classic$/);
});

test('an empty top ten leads back to the board', SLOW, async ({ page, game }) => {
  await game.open();
  await press(page, 'Top ten');
  await press(page, 'Set a score');
  await expect(game.grid).toBeFocused();
});

test('an unknown address gets the not-found page, with a way home', async ({ page }) => {
  expect((await page.goto('no/such/game')).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('Page not found');
  await page.getByRole('link').click();
  await expect(cardOf(page)).toBeVisible();
});

test('a link opens when a chat has sent its # as %23', async ({ page }) => {
  const link = await challengeFragment({ seed: 'a', config: { size: 4, goal: 2048 }, score: 24 });
  for (const address of [`2048/${encodeURIComponent(link)}).`, `2048/?ref=a%23${link.slice(1)}`]) {
    await page.goto(address);
    await expect(page.getByText('To beat: 24')).toBeVisible();
  }
});

test('a game’s address works without its last slash', async ({ page, game }) => {
  await game.open('2048?seed=a');
  await expect(page).toHaveURL(/\/2048\/\?seed=a$/);
});

test('the built site works on a static host, under a sub-path', async ({ page, game }) => {
  const host = await hostFolder(`${HUB}/dist`, '/my/games/');
  await page.goto(host.url);
  await cardOf(page).click();
  await expect(game.grid).toBeVisible();
  await page.getByRole('link', { name: 'All games' }).click();
  await expect(page).toHaveURL(host.url);
  await host.close();
});

async function choose(page, setting, choice) {
  await press(page, 'Settings');
  await page.getByRole('group', { name: setting }).getByRole('radio', { name: choice }).check();
  await page.keyboard.press('Escape');
}

test('the settings reach the game, give it the keys back, and are remembered', async ({
  page,
  game,
}) => {
  await game.openOn({ board: OPEN_BOARD });
  await choose(page, 'Motion', 'Reduced');
  await choose(page, 'Contrast', 'High');
  await choose(page, 'Effects', 'Off');
  await page.keyboard.press('ArrowLeft');
  await game.expectMoves(1);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await page.reload();
  await expect(game.root).toHaveAttribute('data-contrast', 'high');
  await expect(game.root).toHaveAttribute('data-motion', 'reduced');
  await press(page, 'Settings');
  await expect(page.getByRole('group', { name: 'Effects' }).getByLabel('Off')).toBeChecked();
});

test('Vibration is offered only where it can be felt', async ({ page }) => {
  await page.goto('');
  for (const points of [0, 5]) {
    await page.evaluate((value) => {
      Object.defineProperty(navigator, 'maxTouchPoints', { value, configurable: true });
    }, points);
    await page.getByRole('button', { name: 'Settings' }).click();
    await expect(page.getByRole('group', { name: 'Music' })).toBeVisible();
    await expect(page.getByRole('group', { name: 'Vibration' })).toHaveCount(Math.sign(points));
    await page.keyboard.press('Escape');
  }
});

test('the theme follows the system until it is switched, and is remembered', async ({
  page,
  game,
}) => {
  const [light, dark] = ['rgb(246, 241, 231)', 'rgb(22, 23, 29)'];
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('');
  await expect(page.locator('body')).toHaveCSS('background-color', dark);
  await choose(page, 'Theme', 'Light');
  await game.open();
  await expect(page.locator('body')).toHaveCSS('background-color', light);
  await expect(game.root).toHaveCSS('background-color', light);
});

test('a seed resumes its own game, and leaves the game in play alone', async ({ page, game }) => {
  const playFourMoves = async () => {
    for (const key of 'asdw') await page.keyboard.press(key);
    return game.board();
  };
  await game.open();
  const inPlay = await playFourMoves();
  await game.open('2048/?seed=<b>%22');
  const linked = await playFourMoves();
  await game.open('2048/?seed=<b>%22');
  expect(await game.board()).toBe(linked);

  await press(page, 'New game');
  const next = await playFourMoves();
  await game.open(page.url());
  expect(await game.board()).toBe(next);
  await game.open();
  expect(await game.board()).toBe(inPlay);
});

test('a second tab follows the game and its best score', async ({ page, context, game }) => {
  await game.open('2048/?seed=tabs');
  const other = await context.newPage();
  await other.goto('2048/?seed=tabs');
  await expect(other.getByRole('grid')).toBeVisible();
  for (const key of 'asdwasdwasdw') await page.keyboard.press(key);
  await expect(other.getByRole('grid')).toHaveText(await game.grid.textContent());
  await expect(other.locator('.gh-score').last()).toHaveText(
    await page.locator('.gh-score').last().textContent(),
  );
});

test(
  'two tabs with different games each get their own back after a reload',
  SLOW,
  async ({ page, context, game }) => {
    await game.open();
    const other = await context.newPage();
    await other.goto('2048/');
    await press(other, 'New game');
    const boards = new Map();
    for (const tab of [other, page, other, page]) {
      for (const key of 'asdw') await tab.keyboard.press(key);
      await expect(tab.locator('[data-game]')).toHaveAttribute('data-state', 'idle');
      boards.set(tab, await tab.getByRole('grid').ariaSnapshot());
      for (const [each, board] of boards) {
        await each.reload();
        expect(await each.getByRole('grid').ariaSnapshot()).toBe(board);
      }
    }
  },
);

test('settings from a newer release are left untouched', async ({ page }) => {
  const newer = '{"format":2,"look":"sepia"}';
  await page.addInitScript((text) => (localStorage['game-hub:settings'] ??= text), newer);
  await page.goto('');
  await choose(page, 'Theme', 'Dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  expect(await page.evaluate(() => localStorage['game-hub:settings'])).toBe(newer);
});

test('a bad seed gets an error message and a link to play without it', async ({ page, game }) => {
  await page.goto('2048/?seed=a&seed=b');
  await expect(page.getByRole('alert')).toContainText('more than one seed');
  await page.getByRole('link', { name: 'Play 2048 without it' }).click();
  await expect(game.grid).toBeVisible();
});

test('a game that fails to download gets a message and another try', async ({ page, game }) => {
  await page.route('**/assets/for.2048-*.js', (route) => route.abort());
  await page.goto('2048/');
  await expect(page.getByRole('alert')).toContainText('This page did not load');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Try again' }).click();
  await expect(game.grid).toBeVisible();
});

test('a game that is slow to download says that it is loading', async ({ page, game }) => {
  const note = () =>
    page.locator('#app').evaluate((app) => getComputedStyle(app, '::before').content);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/for.2048-*.js', (route) => released.then(() => route.continue()));
  await page.goto('2048/', { waitUntil: 'commit' });
  await expect.poll(note).toBe('"Loading…"');
  release();
  await expect(game.grid).toBeVisible();
  expect(await note()).toBe('none');
});

test('the line of instructions stays under a board that is shorter than its columns', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.goto('bubble-jam/');
  const stage = await page.locator('.gh-stage').boundingBox();
  const gap = (await page.locator('.gh-hint').boundingBox()).y - stage.y - stage.height;
  expect(gap).toBeGreaterThan(0);
  expect(gap).toBeLessThan(40);
});

test('junk in every stored key leaves no blank page', async ({ page, game }) => {
  await page.goto('icon.svg');
  await page.evaluate(() => {
    for (const key of ['settings', 'save:2048', 'scores:2048-4x4'])
      localStorage[`game-hub:${key}`] = '{"';
  });
  await game.open();
  await expect(page.getByRole('alert')).toHaveCount(2);
});
