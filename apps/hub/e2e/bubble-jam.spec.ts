import { rules } from '@games/bubble-jam';
import { bot } from '@games/bubble-jam/bot';
import { expectAccessible } from './axe.fixture.ts';
import { colourAt } from './canvas.fixture.ts';
import { expect, LAPTOP, PHONE, SIDEWAYS, test } from './hub.fixture.ts';
import { expectToFit } from './fit.fixture.ts';
import { plugGamepad } from './gamepad.fixture.ts';
import { fragmentFor } from './link.ts';
import { SLOW, slowUnless } from './slow.ts';

const CONFIG = { board: 'G G R R G G', ammo: 'R B' };
const ADDRESS = `bubble-jam/${fragmentFor(CONFIG)}`;
const { shoot } = bot(rules.start(rules.parseConfig(CONFIG), ''));

/** A point of the page, some share of the field's shorter side from the cannon. */
async function pointAt(page, angle, share) {
  const { x, y, width, height } = await page.locator('canvas').boundingBox();
  const radians = (angle * Math.PI) / 1800 + (height > width ? Math.PI / 2 : 0);
  const reach = share * Math.min(width, height);
  return [x + width / 2 + reach * Math.cos(radians), y + height / 2 + reach * Math.sin(radians)];
}

test.describe('on a dense screen', () => {
  test.use({ ...LAPTOP, deviceScaleFactor: 1.5 });

  test('the canvas has a pixel for each of the screen’s, and shows a swap', async ({
    page,
    game,
  }) => {
    await game.open(ADDRESS);
    const canvas = page.locator('canvas');
    const box = await canvas.boundingBox();
    await expect
      .poll(() => canvas.evaluate(({ width, height }) => [width, height]))
      .toEqual([box.width * 1.5, box.height * 1.5]);
    const scale = box.width / 960;
    const strongest = async () => {
      const colour = await colourAt(page, (480 + 15) * scale, (360 - 48) * scale);
      return 'RGB'[colour.indexOf(Math.max(...colour))];
    };
    await expect.poll(strongest).toBe('R');
    await page.mouse.click(...(await pointAt(page, 2700, 0.3)), { button: 'right' });
    await expect.poll(strongest).toBe('B');
    await game.expectMoves(1);
  });
});

for (const [name, device] of Object.entries({ PHONE, SIDEWAYS, LAPTOP })) {
  test.describe(name.toLowerCase(), slowUnless(device === SIDEWAYS), () => {
    test.use({ ...device, colorScheme: device === PHONE ? 'dark' : 'light' });

    test('one shot wins, all fits with no scrolling, and axe finds no violation', async ({
      page,
      game,
    }) => {
      test.slow();
      await game.open(ADDRESS);
      await expectToFit(page);
      await expectAccessible(page.getByRole('button', { name: 'Start' }));

      const target = await pointAt(page, shoot, 0.48);
      await (device.hasTouch ? page.touchscreen.tap(...target) : page.mouse.click(...target));
      await expect(page.getByRole('button', { name: 'Play again' })).toBeFocused();
      await game.expectMoves(1);
      await expectToFit(page);
      await expectAccessible(page.getByRole('dialog', { name: 'Track clear' }));

      for (const label of ['Modes', 'Adventure'])
        await page.getByRole('button', { name: label }).click();
      await expectAccessible(page.getByRole('list', { name: 'Levels' }));
      await expect(page.getByText('One star for')).toBeInViewport({ ratio: 1 });
      await page.getByRole('button', { name: 'Level 1,' }).click();
      await expect(page.getByRole('meter', { name: 'Target' })).toBeInViewport();
      await expectToFit(page);
    });
  });
}

test.describe('a player who has cleared level 14', () => {
  test.use(PHONE);
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const stars = Array(14).fill(1);
      localStorage['game-hub:bubble-jam:adventure'] = JSON.stringify({ format: 1, stars });
    }),
  );

  test('fetches the map and a world as each is chosen, with a gamepad', async ({ page, game }) => {
    const fetched = [];
    page.on('request', (request) => {
      const [, name] = /(world-map|sweet-shop|seaside|orchard)/.exec(request.url()) ?? [];
      if (name && !request.serviceWorker()) fetched.push(name);
    });
    const tap = await plugGamepad(page);
    await game.open('bubble-jam/');
    await page.keyboard.press('ArrowLeft');
    await page.getByRole('button', { name: 'Modes' }).click();
    await expect(page.getByRole('button', { name: 'Adventure' })).toBeVisible();
    expect(fetched).toEqual([]);

    await page.getByRole('button', { name: 'Adventure' }).click();
    await expect(page.getByRole('button', { name: 'Level 15,' })).toBeFocused();
    expect(fetched).toEqual(['world-map']);
    await expect.poll(() => tap(0).then(() => page.getByRole('dialog').count())).toBe(0);
    await expect(page.locator('.gh-jam-start')).toContainText('The teapot sails');
    // The pool, above the teapot.
    const { width, height } = await page.locator('canvas').boundingBox();
    await expect
      .poll(async () => {
        const [red, , blue] = await colourAt(page, 0.52 * width, 0.36 * height);
        return blue - red;
      })
      .toBeGreaterThan(100);
    expect(fetched).toEqual(['world-map', 'seaside']);
  });

  test('hears the music of the world in play', SLOW, async ({ page, game }) => {
    await game.open('bubble-jam/?mode=adventure&level=15');
    await Promise.all([page.waitForRequest(/seaside-music/), page.keyboard.press('Space')]);
    for (const name of ['Modes', 'Sweet Shop', 'Level 8,'])
      await page.getByRole('button', { name }).click();
    await Promise.all([
      page.waitForRequest(/sweet-shop-music/),
      page.getByRole('button', { name: 'Start' }).click(),
    ]);
  });
});
