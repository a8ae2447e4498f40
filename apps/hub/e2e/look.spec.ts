import { expectAccessible } from './axe.fixture.ts';
import { expect, LAPTOP, PHONE, SIDEWAYS, test } from './hub.fixture.ts';
import { holdAnimations } from './motion.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';

/** Every tile from 2 to 131072, then empty cells. */
const EVERY_TILE = Array.from({ length: 8 }, (_, row) =>
  Array.from({ length: 8 }, (_, column) => row * 8 + column + 1)
    .map((rank) => (rank <= 17 ? 2 ** rank : '.'))
    .join(' '),
).join('\n');
const SHOWCASE = { board: EVERY_TILE, goal: 2 ** 20 };

for (const colorScheme of ['light', 'dark']) {
  for (const [device, options] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    test.describe(
      `${colorScheme}, on a ${device}`,
      slowUnless(colorScheme === 'dark' && options === PHONE),
      () => {
        test.use({ ...options, colorScheme, contextOptions: { reducedMotion: 'reduce' } });

        test('axe finds no violation on any page, dialog or end screen', async ({ page, game }) => {
          test.slow();
          for (const address of ['', 'missing', '2048/?seed=']) {
            await page.goto(address);
            await expectAccessible(page.getByRole('heading', { level: 1 }));
          }
          await game.open('2048/?seed=axe');
          for (const key of 'asdwasdwasdwua') await page.keyboard.press(key);
          for (const name of ['Board size', 'Top ten', 'Help']) {
            await press(page, name);
            await expect(page.getByText('Loading…')).toBeHidden();
            await expectAccessible(page.getByRole('dialog'));
            await page.keyboard.press('Escape');
          }
          await game.openOn(SHOWCASE);
          await expectAccessible(game.grid);
          await game.openOn({ board: '256 2 .\n. . .\n. . .' });
          await expectAccessible(page.getByRole('dialog'));
          await game.openOn({ size: 'damaged' });
          await expectAccessible(page.getByRole('alert'));
        });
      },
    );
  }
}

for (const [device, options] of Object.entries({ PHONE, SIDEWAYS, LAPTOP })) {
  test.describe(device.toLowerCase(), slowUnless(options === PHONE), () => {
    test.use(options);

    test('the game fits with no scrolling, and the board never moves', async ({ page, game }) => {
      await game.open('2048/?seed=fit');
      const box = await game.grid.boundingBox();
      expect(box.width).toBeGreaterThan(Math.min(...Object.values(options.viewport)) * 0.7);
      for (const key of 'asdw'.repeat(10)) await page.keyboard.press(key);
      await game.atRest();
      expect(await game.grid.boundingBox()).toEqual(box);
      for (const part of await page.locator('button:visible, [role=grid], .gh-score').all()) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const size = await page
        .locator('html')
        .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
      expect(size).toEqual(Object.values(options.viewport));
    });

    test('every tile on 8×8 shows its whole number, in 11 px or more', async ({ page, game }) => {
      await game.openOn(SHOWCASE);
      await page.evaluate(() => document.fonts.ready);
      const tiles = await game.grid.locator('[data-length]').evaluateAll((elements) =>
        elements.map((tile) => {
          const range = document.createRange();
          range.selectNodeContents(tile);
          const [text, box] = [range, tile].map((part) => part.getBoundingClientRect());
          const fits = text.width <= box.width && text.height <= box.height;
          return {
            text: tile.textContent,
            isLegible: fits && parseFloat(getComputedStyle(tile).fontSize) >= 11,
          };
        }),
      );
      expect(tiles).toEqual(
        Array.from({ length: 17 }, (_, rank) => ({
          text: String(2 ** (rank + 1)),
          isLegible: true,
        })),
      );
    });
  });
}

for (const [width, height] of [
  [360, 510],
  [320, 480],
  [568, 260],
]) {
  test.describe(
    `${width}×${height}, what a browser's bars leave of a phone`,
    slowUnless(width === 320),
    () => {
      test.use({ ...PHONE, viewport: { width, height } });

      test('the win screen fits, and can be hidden to see the board', async ({ page, game }) => {
        await game.openOn({ board: '256 2 .\n. . .\n. . .' });
        await game.atRest();
        for (const button of await page.locator('button:visible').all()) {
          await expect(button).toBeInViewport({ ratio: 0.99 });
        }
        const card = page.locator('.gh-end-card');
        expect(await card.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
        await page.getByRole('button', { name: 'Show the board' }).click();
        await expect(card).toHaveCSS('opacity', '0');
      });
    },
  );
}

test.describe('motion', () => {
  test.beforeEach(holdAnimations);

  test('tiles slide from where they were, then the merge pops and the new tile grows', async ({
    page,
    game,
  }) => {
    await game.openOn({ board: '. 8 8\n. . .\n. . 16' });
    const moments = await game.grid.evaluate(async (grid) => {
      const cells = [...grid.querySelectorAll('[role=gridcell]')];
      const { x: left, width } = cells[0].getBoundingClientRect();
      grid.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      await Promise.resolve();
      return [0, 99, 164, 260].map((time) => {
        for (const animation of window.played) animation.currentTime = time;
        const seen = [...grid.parentElement.querySelectorAll('[data-length]')].flatMap((tile) => {
          const box = tile.getBoundingClientRect();
          const column = Math.round((box.x + box.width / 2 - left) / width - 0.5);
          const size = box.width / width / 0.9;
          if (size === 0) return [];
          if (Number(tile.textContent) <= 4) return size < 0.99 ? 'new, growing' : 'new';
          return `${tile.textContent} in ${Math.abs(column)}${size > 1.05 ? ', popped' : ''}`;
        });
        return seen.sort();
      });
    });
    expect(moments).toEqual([
      ['16 in 2', '8 in 1', '8 in 2'],
      ['16 in 0', '8 in 0', '8 in 0'],
      ['16 in 0', '16 in 0, popped', '8 in 0', '8 in 0', 'new, growing'],
      ['16 in 0', '16 in 0', '8 in 0', '8 in 0', 'new'],
    ]);
    await expect(page.locator('.gh-gain span')).toHaveAttribute('data-points', '+16');
  });

  test('reduced motion covers every animation, and the particles too', async ({ page, game }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.openOn({ board: '128 128 .\n. . .\n. . .' });
    for (const key of 'wa') await page.keyboard.press(key);
    await page.getByRole('button', { name: 'Play again' }).click();
    await press(page, 'Help');
    await expect(page.getByRole('dialog')).toHaveCSS('animation-name', 'none');
    expect(await page.evaluate(() => window.played.length)).toBe(0);
  });
});
