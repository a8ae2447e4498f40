// A frame is late if over 25 ms pass between two `requestAnimationFrame` calls. Each game is played
// as a newcomer, from the first input. The throttle slows the page's thread, and not the worker's.
import type { Browser, Page } from '@playwright/test';
import { openPage } from './open-page.ts';
import { pressKeys, throttled } from './player.ts';
import { report } from './report.ts';

const GAMES = 4;
const PRESSES = 64;
const LATE = 25;

declare global {
  var frameTimes: number[];
}

/** The lengths of frames, on the page and in the worker that paints its canvas, if it has one. */
export interface Frames {
  page: number[];
  worker: number[];
}

function recordFrames(): void {
  globalThis.frameTimes = [];
  requestAnimationFrame(function record(time) {
    frameTimes.push(time);
    requestAnimationFrame(record);
  });
}

const recordedLengths = (): number[] =>
  frameTimes.slice(1).map((time, index) => time - (frameTimes[index] ?? NaN));

/** The frames during `play`, with the CPU throttled. */
export function frameLengths(page: Page, play: () => Promise<unknown>): Promise<Frames> {
  const worker = page.workers().find((each) => each.url().includes('renderer'));
  return throttled(page, async () => {
    await Promise.all([page.evaluate(recordFrames), worker?.evaluate(recordFrames)]);
    await play();
    return {
      page: await page.evaluate(recordedLengths),
      worker: (await worker?.evaluate(recordedLengths)) ?? [],
    };
  });
}

export function reportLate(game: string, runs: Frames[]): void {
  for (const thread of ['page', 'worker'] as const) {
    const frames = runs.flatMap((run) => run[thread]);
    if (frames.length === 0) continue;
    const share = frames.filter((length) => length > LATE).length / frames.length;
    report(`${game}: late frames of ${frames.length}, ${thread}`, share * 100, '%', { most: 2 });
  }
}

/** A pass of its own: asking for every frame gives the main thread work it would not have. */
export async function lateFrames(browser: Browser, url: string): Promise<void> {
  const frames: Frames[] = [];
  for (let game = 0; game < GAMES; game++) {
    const page = await openPage(browser);
    await page.goto(url, { waitUntil: 'networkidle' });
    await pressKeys(page, 16);
    frames.push(await frameLengths(page, () => pressKeys(page, PRESSES)));
    await page.close();
  }
  reportLate('2048', frames);
}

const NO_GAME = `
  <style>@keyframes slide { to { translate: 40px } }</style>
  <div style="width: 800px; height: 800px; background: tan; animation: slide 1s infinite"></div>
  <script>onkeydown = ({ key }) => (document.querySelector('div').textContent = key)</script>`;

/** What the machine drops with no game: a box of a board's size slides, and shows each key's name. */
export async function baselineFrames(browser: Browser): Promise<void> {
  const frames: Frames[] = [];
  for (let game = 0; game < GAMES; game++) {
    const page = await openPage(browser);
    await page.setContent(NO_GAME);
    frames.push(await frameLengths(page, () => pressKeys(page, PRESSES)));
    await page.close();
  }
  reportLate('No game', frames);
}
