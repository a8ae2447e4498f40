import type { CDPSession, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const MOVES_PER_SECOND = 8;
/** Long enough for the last move's animations to end. */
const TAIL = 700;

/** Presses the arrow keys in turn, at an even pace. */
export async function pressKeys(page: Page, count: number): Promise<void> {
  const startedAt = performance.now();
  for (let press = 0; press < count; press++) {
    await sleep(startedAt + (press * 1000) / MOVES_PER_SECOND - performance.now());
    await page.keyboard.press(KEYS[press % KEYS.length] ?? '');
  }
  await sleep(TAIL);
}

/** The milliseconds for which the page's main thread is busy during `act`. */
export async function busyTime(devtools: CDPSession, act: () => Promise<void>): Promise<number> {
  async function total(): Promise<number> {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) * 1000;
  }
  await devtools.send('Performance.enable');
  const before = await total();
  await act();
  return (await total()) - before;
}

export async function movesOn(page: Page): Promise<number> {
  return Number(await page.getAttribute('[data-game]', 'data-moves'));
}
