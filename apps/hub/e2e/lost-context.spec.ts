import { colourAt } from './canvas.fixture.ts';
import { expect, test } from './hub.fixture.ts';
import { slowUnless } from './slow.ts';

/** Blanks the renderer's canvas, and reports it, as the browser does. */
async function loseContext() {
  const { prototype } = globalThis.CanvasRenderingContext2D ?? OffscreenCanvasRenderingContext2D;
  const { drawImage } = prototype;
  const context = await new Promise((resolve) => {
    prototype.drawImage = function () {
      resolve(this);
    };
  });
  context.reset();
  context.canvas.dispatchEvent(new Event('contextlost'));
  globalThis.restoreContext = () => {
    prototype.drawImage = drawImage;
    context.canvas.dispatchEvent(new Event('contextrestored'));
  };
}

for (const id of ['dig', 'bubble-jam']) {
  for (const where of ['its worker', 'the page']) {
    test(
      `${id} pauses when ${where} loses the canvas, and is painted again`,
      slowUnless(id === 'dig' && where === 'its worker'),
      async ({ page, game }) => {
        if (where === 'the page') await page.addInitScript(() => delete globalThis.Worker);
        const isPainted = async () => (await colourAt(page, 60, 200)).some((part) => part > 0);
        await game.open(`${id}/`);
        await expect.poll(isPainted).toBe(true);
        await page.keyboard.press('Space');

        const renderer = page.workers().find((each) => /renderer/.test(each.url())) ?? page;
        await renderer.evaluate(loseContext);
        await expect(game.root).toHaveAttribute('data-state', 'paused');
        await renderer.evaluate(() => globalThis.restoreContext());
        await expect.poll(isPainted).toBe(true);
        await page.getByRole('button', { name: 'Resume' }).click();
        await expect(game.root).toHaveAttribute('data-state', 'idle');
      },
    );
  }
}
