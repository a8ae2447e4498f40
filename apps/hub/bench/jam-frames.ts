import type { Browser, Page } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { frameLengths, reportLate, type Frames } from './late-frames.ts';
import { openPage } from './open-page.ts';

const GAMES = 5;
/** A fixed chain is at least this far from the hole. */
const SECONDS = 10;

/** Pairs, so that many shots pop, and more than the track holds, so that it stays full. */
const FULL_TRACK = { board: 'R R G G B B Y Y G G R R P P O O '.repeat(12) };

/** Sweeps the aim round at every frame, and fires three times a second. */
async function aimAndFire(page: Page): Promise<void> {
  await page.evaluate(
    (seconds) =>
      new Promise<void>((finish) => {
        const field = document.querySelector('canvas');
        const { x = 0, y = 0, width = 0, height = 0 } = field?.getBoundingClientRect() ?? {};
        const startedAt = performance.now();
        let shots = 0;
        requestAnimationFrame(function aim(now) {
          const time = (now - startedAt) / 1000;
          const init = {
            clientX: x + width / 2 + 200 * Math.cos(2 * time),
            clientY: y + height / 2 + 200 * Math.sin(2 * time),
            pointerType: 'mouse',
            bubbles: true,
          };
          field?.dispatchEvent(new PointerEvent('pointermove', init));
          for (; shots < 3 * time; shots++) field?.dispatchEvent(new MouseEvent('mousedown', init));
          if (time < seconds) requestAnimationFrame(aim);
          else finish();
        });
      }),
    SECONDS,
  );
}

async function framesOf(browser: Browser, url: string, config: object): Promise<Frames[]> {
  const frames: Frames[] = [];
  for (let game = 0; game < GAMES; game++) {
    const page = await openPage(browser);
    await page.goto(`${url}?seed=frames-${game}${fragmentFor(config)}`, {
      waitUntil: 'networkidle',
    });
    frames.push(await frameLengths(page, () => aimAndFire(page)));
    await page.close();
  }
  return frames;
}

export async function jamFrames(browser: Browser, url: string): Promise<void> {
  reportLate('Bubble Jam', await framesOf(browser, url, FULL_TRACK));
  // It has wasps, bridges and a teapot that sails.
  const lastLevel = { mode: 'adventure', level: 28, ...FULL_TRACK };
  reportLate('Bubble Jam, level 28', await framesOf(browser, url, lastLevel));
}
