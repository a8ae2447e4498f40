import type { Browser } from '@playwright/test';
import { pressKeys, throttled } from './player.ts';
import { report } from './report.ts';

const GAMES = 4;
const PRESSES = 64;
const LATE = 25;

declare global {
  interface Window {
    frameTimes: number[];
  }
}

async function frameLengths(browser: Browser, url: string): Promise<number[]> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(url, { waitUntil: 'networkidle' });
  await pressKeys(page, 16);
  const times = await throttled(page, async () => {
    await page.evaluate(() => {
      window.frameTimes = [];
      requestAnimationFrame(function note(time) {
        window.frameTimes.push(time);
        requestAnimationFrame(note);
      });
    });
    await pressKeys(page, PRESSES);
    return page.evaluate(() => window.frameTimes);
  });
  await page.close();
  return times.slice(1).map((time, index) => time - (times[index] ?? NaN));
}

/** A pass of its own: asking for every frame gives the main thread work it would not have. */
export async function lateFrames(browser: Browser, url: string): Promise<void> {
  const frames: number[] = [];
  for (let game = 0; game < GAMES; game++) frames.push(...(await frameLengths(browser, url)));
  const share = frames.filter((length) => length > LATE).length / frames.length;
  report(`Frames over ${LATE} ms, of ${frames.length}`, share * 100, '%', { most: 2 });
}
