import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fragmentFor } from '../e2e/link.ts';
import { WORST_CASES } from './chains.ts';
import { openPage } from './open-page.ts';
import { report } from './report.ts';

/** How long a chain is watched, and anything else, in milliseconds. */
const WATCHED = { chain: 5000, other: 1000 };

declare global {
  var longestWait: number;
}

/** Keeps the longest time from one frame to the next, from the page's first script on. */
function watchFrames(): void {
  globalThis.longestWait = 0;
  let last = performance.now();
  requestAnimationFrame(function watch() {
    longestWait = Math.max(longestWait, performance.now() - last);
    last = performance.now();
    requestAnimationFrame(watch);
  });
}

// A locator would search with Playwright's own script, which holds a large page for longer than the game.
const movesAre = (page: Page, count: number): Promise<unknown> =>
  page.waitForFunction(
    (selector) => document.querySelector(selector) !== null,
    `[data-game][data-moves="${count}"] [data-cell]`,
  );

/** Opens each worst-case chain as a link, and reports the longest frame of all that is done with it. */
export async function chainStall(browser: Browser, url: string): Promise<void> {
  for (const [name, { config, move }] of Object.entries(WORST_CASES)) {
    const page = await openPage(browser);
    async function measure(what: string, act: () => Promise<unknown>, time = WATCHED.other) {
      await page.evaluate(() => (longestWait = 0));
      await act();
      await sleep(time);
      const longest = await page.evaluate(() => longestWait);
      report(`Emojinos page, ${name}: ${what}`, longest, 'ms', { most: 100 });
    }
    const after = (act: () => Promise<unknown>, moves: number) => () =>
      act().then(() => movesAre(page, moves));

    await page.addInitScript(watchFrames);
    await page.goto(url + fragmentFor(config), { waitUntil: 'networkidle' });
    await page.locator('.gh-emo-slot', { hasText: move.tile }).dispatchEvent('click');
    const box = await page.locator(`[data-cell="${move.x} ${move.y}"]`).boundingBox();
    if (!box) throw new Error(`The cell for the ${name} chain is not on the page.`);

    const { mouse, keyboard } = page;
    // A real click has frames between its press, which starts the audio, and its release.
    await measure('starting audio', () => keyboard.press('Shift'));
    await measure('the preview', () => mouse.move(box.x + box.width / 2, box.y + box.height / 2));
    const place = after(() => mouse.down().then(() => mouse.up()), 1);
    await measure('placing, and the chain', place, WATCHED.chain);
    await measure(
      'undo',
      after(() => keyboard.press('Control+z'), 0),
    );
    await measure(
      'redo',
      after(() => keyboard.press('Control+y'), 1),
    );
    await measure(
      'a reload',
      after(() => page.reload(), 1),
    );
    await measure(
      'undo after it',
      after(() => keyboard.press('Control+z'), 0),
    );
    await measure(
      'redo after that',
      after(() => keyboard.press('Control+y'), 1),
    );
    await page.close();
  }
}
