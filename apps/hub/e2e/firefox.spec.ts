import { expect } from '@playwright/test';
import { test } from './firefox.fixture.ts';
import { hostHub } from './host.ts';
import { fragmentFor } from './link.ts';
import { SLOW } from './slow.ts';

/** The keys of a first move, and a short game for the bot to end. */
const GAMES = {
  2048: { keys: ['ArrowLeft'], brief: { board: '8 16 32\n64 128 8\n16 32 .' } },
  dig: { keys: [' '], brief: { board: 'r\nR\nB\nG' } },
  'bubble-jam': { keys: [' '], brief: { board: 'R R', ammo: 'R' } },
  emojinos: { keys: ['ArrowUp', 'Enter'], brief: { level: 1 } },
};

/** Runs in the page. Counts the colours in a screenshot, which a blank board has few of. */
async function countColours(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

test('in Firefox each game is drawn, played, resumed and ended', SLOW, async ({ firefox }) => {
  const hub = await hostHub();
  const errors = [];
  firefox.on('pageerror', (error) => errors.push(error.message));
  const press = (name) => firefox.locator(`button::-p-text(${name})`).click();
  // Firefox reports as an error each request to a service worker that a navigation cuts off.
  await firefox.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await firefox.setViewport({ width: 1280, height: 800 });

  try {
    for (const [id, { keys, brief }] of Object.entries(GAMES)) {
      await test.step(id, async () => {
        await firefox.goto(`${hub.url}${id}/?seed=a`);
        await firefox.waitForSelector('.gh-surface :focus');
        const clip = await (await firefox.$('.gh-stage')).boundingBox();
        expect(Math.min(clip.width, clip.height)).toBeGreaterThan(400);
        const inside = { x: clip.x + 30, y: clip.y + 30, width: 340, height: 300 };
        const colours = async () =>
          firefox.evaluate(
            countColours,
            await firefox.screenshot({ clip: inside, encoding: 'base64' }),
          );
        await expect.poll(colours).toBeGreaterThan(20);

        for (const key of keys) await firefox.keyboard.press(key);
        await firefox.waitForSelector('[data-moves="1"][data-state=idle]');
        await firefox.reload();
        await firefox.waitForSelector('[data-moves="1"]');

        await firefox.goto(`${hub.url}${id}/${fragmentFor(brief)}`);
        await press('Menu');
        await press('Watch');
        // Only the first game that counts asks.
        if (id === 'dig') await press('Use Watch');
        await firefox.waitForSelector('.gh-end .gh-primary:focus');
        await firefox.waitForSelector('.hub-offers');
      });
    }
    expect(errors).toEqual([]);
  } finally {
    await hub.close();
  }
});
