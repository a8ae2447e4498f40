import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../scores/e2e/server.ts';
import { expectAccessible } from './axe.fixture.ts';
import { colourAt } from './canvas.fixture.ts';
import { openDescent } from './descent.fixture.ts';
import { expect, LAPTOP, PHONE, SIDEWAYS, test } from './hub.fixture.ts';
import { expectToFit } from './fit.fixture.ts';
import { fragmentFor } from './link.ts';
import { findButton } from './press.fixture.ts';
import { SLOW, slowUnless } from './slow.ts';

const ROWS = ['r G G Y', 'B G G R', 'Y K H B', 'R D S G'];
const address = (rows = ROWS) => `dig/${fragmentFor({ board: rows.join('\n') })}`;

/** The colour of the canvas near a corner of one cell, while the view is at the top. */
async function cellColour(page, x, y) {
  const { width, height } = await page.locator('canvas').boundingBox();
  const cell = Math.min(height / 10.5, 68);
  return colourAt(page, width / 2 + (x - 1.8) * cell, (y + 2.4) * cell);
}

const RENDERERS = {
  'in a worker': () => undefined,
  'on the page, if the worker does not load': (page) =>
    page.route('**/renderer.worker*', (route) => route.abort()),
  'on the page, if there are no workers': (page) => page.addInitScript('delete window.Worker'),
};

for (const [where, prepare] of Object.entries(RENDERERS)) {
  test(
    `the tiles and the outline of a cluster are painted ${where}`,
    slowUnless(where === 'in a worker'),
    async ({ page, game }) => {
      await prepare(page);
      await game.open(address());
      await expect.poll(() => cellColour(page, 2, 1)).toEqual([95, 194, 95]);
      await page.keyboard.press('d');
      await expect.poll(() => cellColour(page, 2, 1)).toEqual([125, 205, 125]);
      await expect.poll(() => page.workers().length).toBe(where === 'in a worker' ? 1 : 0);
    },
  );
}

test('a held key digs to the finish, and leaves the finish screen up', async ({ page, game }) => {
  await game.open(address(['r', 'G', 'B', 'Y']));
  await page.keyboard.down('Space');
  await expect(page.getByRole('button', { name: 'Race ghost' })).toBeFocused();
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await expect(game.root).toHaveAttribute('data-state', 'game-over');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /^Shaft/ })).toBeFocused();
});

test('a paused shaft is hidden, and the focus comes back to it', async ({ page, game }) => {
  await game.open(address());
  const shaft = page.getByRole('img', { name: /^Shaft/ });
  for (const key of ['d', 'Escape']) await page.keyboard.press(key);
  await expect(shaft).toBeHidden();
  await page.keyboard.press('Space');
  await expect(shaft).toBeFocused();
  await game.expectMoves(1);
});

for (const [name, device] of Object.entries({ PHONE, SIDEWAYS, LAPTOP })) {
  test.describe(name.toLowerCase(), slowUnless(device === PHONE), () => {
    test.use({ ...device, colorScheme: device === PHONE ? 'dark' : 'light' });

    test('the controls play, all fits with no scrolling, and axe finds no violation', async ({
      page,
      game,
    }) => {
      test.slow();
      await game.open(address(['r G', 'B Y', 'R G']));
      const press = async (label) =>
        (await findButton(page, label, true))[device.hasTouch ? 'tap' : 'click']();

      await expectToFit(page);
      await expectAccessible(page.getByRole('meter'));
      await press('Right');
      await game.expectSaid('column 2');
      await press('Look');
      await page.getByRole('group', { name: 'Background' }).waitFor();
      await expectAccessible(page.getByRole('dialog'));
      for (const label of ['Close', 'Resume', 'Dig']) await press(label);
      await game.expectSaid('Depth 2');
      await press('Dig');
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectToFit(page);
      await expectAccessible(page.getByRole('dialog'));
    });
  });
}

test.describe('Descent', () => {
  test.describe('on a phone', () => {
    test.use(PHONE);

    test('a tap on the shaft leads to its column, and then digs', async ({ page, game }) => {
      await game.open('dig/?mode=descent');
      const shaft = page.getByRole('img', { name: /^Endless shaft/ });
      await expect(shaft).toBeFocused();
      await expectToFit(page);
      await expectAccessible(page.getByRole('meter'));
      const { width, height } = await shaft.boundingBox();
      const position = { x: width / 2 + height / 11, y: 0.8 * height };
      await shaft.tap({ position });
      await game.expectSaid('0 m, column 5');
      await shaft.tap({ position });
      await expect(page.locator('.gh-figure').first()).toHaveText(/^[1-9]\d* m$/);
    });
  });

  test('the inspector stops on each state of the blocks', SLOW, async ({ page, game }) => {
    await page.setViewportSize(LAPTOP.viewport);
    await game.open(`dig/?inspect&seed=bot${fragmentFor({ mode: 'descent' })}`);
    const breakpoint = (name) =>
      page.getByRole('button', { name: `animating.blocks.${name}: breakpoint` });
    await breakpoint('shaking').click();
    await (await findButton(page, 'Watch')).click();
    for (const [name, next] of [['shaking', 'falling'], ['falling', 'chaining'], ['chaining']]) {
      await expect(page.getByText(`Breakpoint on animating.blocks.${name}`)).toBeVisible({
        timeout: 30_000,
      });
      if (!next) break;
      for (const each of [name, next]) await breakpoint(each).click();
      await page.getByRole('button', { name: 'Run' }).click();
    }
  });

  test('a depth goes to the history, the home page and a leaderboard', SLOW, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'game-hub-scores-'));
    const server = await startServer({ DATA_DIR: folder });
    try {
      const depth = `${await openDescent(page, server.url)} m`;
      await (await findButton(page, 'Post')).first().click();
      await page.locator('dialog:modal input').fill('Mole');
      await page.keyboard.press('Enter');
      await page.locator('dialog:modal').getByRole('link').click();
      await expect(page.locator('.hub-standings li strong')).toHaveText(depth);
      await page.getByRole('link', { name: 'Watch Mole' }).click();
      await expect(page.getByRole('img', { name: /^Endless shaft/ })).toBeVisible();
      await page.goto(`${server.url}history/`);
      await expect(page.locator('.hub-list li').first()).toContainText(depth);
      await page.goto(server.url);
      await expect(page.getByRole('link', { name: /^Descent/ })).toContainText(depth);
    } finally {
      await server.stop();
      rmSync(folder, { recursive: true });
    }
  });
});
