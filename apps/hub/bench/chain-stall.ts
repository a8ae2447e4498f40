import type { Browser } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { WORST_CASES } from './chains.ts';
import { openPage } from './open-page.ts';
import { report } from './report.ts';

/** How much of each chain is watched, in milliseconds. */
const WATCHED = 5000;

/** Opens each worst-case chain as a link, places its tile, and reports the page's longest frames. */
export async function chainStall(browser: Browser, url: string): Promise<void> {
  for (const [name, { config, move }] of Object.entries(WORST_CASES)) {
    const page = await openPage(browser);
    await page.goto(url + fragmentFor(config));
    await page.locator('.gh-emo-slot', { hasText: move.tile }).dispatchEvent('click');
    const cell = page.locator(`[data-cell="${move.x} ${move.y}"]`);
    await cell.hover();

    const watching = page.evaluate(async (time) => {
      const gaps: number[] = [];
      await new Promise((resolve) => {
        addEventListener('pointerup', resolve, { capture: true });
      });
      const end = performance.now() + time;
      for (let last = performance.now(); last < end; last = performance.now()) {
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
      }
      return gaps;
    }, WATCHED);
    await cell.click();
    const [first = NaN, ...later] = await watching;
    await page.close();
    report(`Emojinos page, ${name}: the placement`, first, 'ms', { most: 250 });
    report(`Emojinos page, ${name}: longest frame after it`, Math.max(...later), 'ms');
  }
}
