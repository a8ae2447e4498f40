import { expectAccessible } from './axe.fixture.ts';
import { colourAt } from './canvas.fixture.ts';
import { expect, test } from './hub.fixture.ts';
import { fragmentFor } from './link.ts';
import { press } from './press.fixture.ts';
import { SLOW, slowUnless } from './slow.ts';

/** Sets properties on an ancestor of the game, as an app would. */
const brand = (page, colours) =>
  page.locator('main').evaluate((main, entries) => {
    main.style.cssText = entries.map(([name, colour]) => `--gh-${name}: ${colour}`).join(';');
  }, Object.entries(colours));

/** Runs in the page. The share of a canvas's pixels that are nearly pure magenta. */
function magentaShare(canvas) {
  const context = new OffscreenCanvas(200, 200).getContext('2d');
  context.drawImage(canvas, 0, 0, 200, 200);
  const { data } = context.getImageData(0, 0, 200, 200);
  const isMagenta = (red, at) => at % 4 === 0 && Math.min(red, data[at + 2]) - data[at + 1] > 150;
  return data.filter(isMagenta).length / 200 ** 2;
}

/** Runs in the page. The lowest contrast of the elements' text with their own background. */
function leastContrast(elements) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  function luminance(colour) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data]
      .map((value) => value / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  }
  const ratios = elements.map((element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    const ratio = luminance(color) / luminance(backgroundColor);
    return Math.max(ratio, 1 / ratio);
  });
  return Math.min(...ratios);
}

for (const [id, config, properties] of [
  ['dig', { board: 'g R\nR R\nR B\nG B' }, ['piece-red', 'dig-sky', 'dig-grass', 'dig-earth']],
  [
    'bubble-jam',
    { board: 'R R', ammo: 'R' },
    ['piece-red', 'jam-table', 'jam-groove', 'jam-teapot'],
  ],
]) {
  test(`${id}'s canvas follows each property`, slowUnless(id === 'dig'), async ({ page, game }) => {
    await game.open(`${id}/${fragmentFor(config)}`);
    const share = () => page.locator('canvas').evaluate(magentaShare);
    await expect.poll(() => colourAt(page, 30, 30)).not.toEqual([0, 0, 0]);
    for (const property of properties) {
      await brand(page, { [property]: 'magenta' });
      await expect.poll(share, property).toBeGreaterThan(0);
      await brand(page, {});
      await expect.poll(share, property).toBe(0);
    }
  });
}

test(
  'a canvas follows while paused or not shown, but not in high contrast',
  SLOW,
  async ({ page, game }) => {
    await game.open('dig/?seed=a');
    const share = () => page.locator('canvas').evaluate(magentaShare);
    await page.keyboard.press('Space');
    await press(page, 'Pause');
    await brand(page, { 'piece-red': 'light-dark(magenta, lime)' });
    await expect.poll(share).toBeGreaterThan(0);

    await game.root.evaluate((root) => (root.hidden = true));
    await expect
      .poll(() => page.locator('canvas').evaluate(({ style }) => style.width))
      .toBe('0px');
    await brand(page, {});
    await game.root.evaluate((root) => (root.hidden = false));
    await expect.poll(share).toBe(0);

    await brand(page, { 'piece-red': 'magenta' });
    await expect.poll(share).toBeGreaterThan(0);
    await page.emulateMedia({ contrast: 'more' });
    await expect.poll(share).toBe(0);
  },
);

test('2048’s tiles take a scale or single colours, and stay legible', async ({ page, game }) => {
  await game.openOn({ board: '2 4 8 16\n32 64 128 256\n512 1024 2048 4096\n. . . .', goal: 8192 });
  const tiles = game.grid.locator('[data-length]');
  const fills = () =>
    tiles.evaluateAll((all) => all.map((tile) => getComputedStyle(tile).backgroundColor));
  const standard = await fills();
  for (const colours of [
    { '2048-high': '#006b54' },
    { '2048-low': 'yellow' },
    { '2048-low': 'black', '2048-high': 'white' },
    { '2048-low': 'red', '2048-high': 'oklch(0.6 0.2 260)' },
  ]) {
    await brand(page, colours);
    expect(new Set([...standard, ...(await fills())]).size).toBe(standard.length + 11);
    expect(await tiles.evaluateAll(leastContrast)).toBeGreaterThanOrEqual(4.5);
  }

  await brand(page, { '2048-tile-8': 'navy' });
  expect(await fills()).toEqual(standard.with(2, 'rgb(0, 0, 128)'));
  expect(await tiles.evaluateAll(leastContrast)).toBeGreaterThanOrEqual(4.5);
  await page.emulateMedia({ contrast: 'more' });
  await expect(tiles.nth(2)).toHaveCSS('background-color', standard[2]);
});

test('the worker’s tiles follow in the middle of fast play', SLOW, async ({ page, game }) => {
  await game.openOn({ size: 8 });
  await game.grid.evaluate((grid) => {
    let count = 0;
    setInterval(() => {
      const key = `Arrow${['Left', 'Down', 'Right', 'Up'][count++ % 4]}`;
      grid.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }, 40);
  });
  const canvas = page.locator('canvas[data-shown]');
  await expect(canvas).toBeVisible();
  expect(await canvas.evaluate(magentaShare)).toBe(0);
  await brand(page, { '2048-low': 'magenta', '2048-high': 'magenta' });
  await expect.poll(() => canvas.evaluate(magentaShare)).toBeGreaterThan(0);
});

/** Each is the opposite of the theme that it is shown in. */
const OPPOSITES = {
  light: {
    page: '#2a0a3d',
    card: '#3d1457',
    well: '#4d1f69',
    ink: '#fff',
    'ink-soft': '#dcc6ee',
    accent: '#ffa3da',
    'emo-face': '#000',
  },
  dark: {
    page: '#fff',
    card: '#f4f7f6',
    well: '#e3ece9',
    ink: '#000',
    'ink-soft': '#3f5c54',
    accent: '#005a46',
    'emo-lawn': '#fff',
  },
};

for (const [colorScheme, colours] of Object.entries(OPPOSITES)) {
  test(
    `all text is legible in a brand that is not ${colorScheme}`,
    SLOW,
    async ({ page, game }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await game.open(
        `bubble-jam/${fragmentFor({ mode: 'adventure', level: 1, pace: 'relaxed' })}`,
      );
      await brand(page, colours);
      const pills = page.locator('.gh-jam-tag, .gh-jam-target, .gh-jam-target i');
      await expect(pills).toHaveCount(3);
      expect(await pills.evaluateAll(leastContrast)).toBeGreaterThanOrEqual(4.5);

      await game.open('emojinos/?mode=puzzle&level=1');
      await brand(page, colours);
      await page.keyboard.press('ArrowUp');
      await page.locator('[data-offer="fires"]').first().hover();
      const rule = page.locator('.gh-emo-rules [data-light]');
      await expect(rule).toHaveCount(1);
      expect(await rule.evaluateAll(leastContrast)).toBeGreaterThanOrEqual(4.5);
      await press(page, 'Modes');
      await expectAccessible(page.locator('.gh-emo-map'));
    },
  );
}
