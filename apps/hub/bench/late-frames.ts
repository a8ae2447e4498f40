import type { Browser, Page } from '@playwright/test';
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

/** The lengths of the frames during `play`, with the CPU throttled. */
export async function frameLengths(
  page: Page,
  play: () => Promise<unknown>,
  rate?: number,
): Promise<number[]> {
  const times = await throttled(
    page,
    async () => {
      await page.evaluate(() => {
        window.frameTimes = [];
        requestAnimationFrame(function note(time) {
          window.frameTimes.push(time);
          requestAnimationFrame(note);
        });
      });
      await play();
      return page.evaluate(() => window.frameTimes);
    },
    rate,
  );
  return times.slice(1).map((time, index) => time - (times[index] ?? NaN));
}

export function reportLate(game: string, frames: number[]): void {
  const share = frames.filter((length) => length > LATE).length / frames.length;
  report(`${game}: frames over ${LATE} ms, of ${frames.length}`, share * 100, '%', { most: 2 });
}

/** A pass of its own: asking for every frame gives the main thread work it would not have. */
export async function lateFrames(browser: Browser, url: string): Promise<void> {
  const frames: number[] = [];
  for (let game = 0; game < GAMES; game++) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(url, { waitUntil: 'networkidle' });
    await pressKeys(page, 16);
    frames.push(...(await frameLengths(page, () => pressKeys(page, PRESSES))));
    await page.close();
  }
  reportLate('2048', frames);
}
