import type { CDPSession, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';

const KEYS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** Presses the arrow keys in turn, at an even pace. It ends when the next would be due. */
export async function pressKeys(page: Page, count: number, perSecond = 8): Promise<void> {
  const startedAt = performance.now();
  for (let press = 0; press < count; press++) {
    await page.keyboard.press(KEYS[press % KEYS.length] ?? '');
    await sleep(startedAt + ((press + 1) * 1000) / perSecond - performance.now());
  }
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
  const busy = (await total()) - before;
  await devtools.send('Performance.disable');
  return busy;
}

export async function movesOn(page: Page): Promise<number> {
  return Number(await page.getAttribute('[data-game]', 'data-moves'));
}

/** Runs `act` with the page's CPU four times slower. */
export async function throttled<T>(
  page: Page,
  act: (devtools: CDPSession) => Promise<T>,
): Promise<T> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const result = await act(devtools);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await devtools.detach();
  return result;
}
