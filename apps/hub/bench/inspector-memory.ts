import type { Browser, Page } from '@playwright/test';
import { openPage } from './open-page.ts';
import { report } from './report.ts';

/** A page sends at most this many ticks a frame. */
const SPEED = 15;

/** Fires all round at every frame, and starts again when the game is lost. */
function playFor(page: Page, minutes: number): Promise<void> {
  return page.evaluate(async (ticksWanted) => {
    const find = (selector: string) => document.querySelector<HTMLElement>(selector);
    const ticksNow = (): number =>
      Number(
        /([\d,]+) tick/.exec(find('.gh-position')?.textContent ?? '')?.[1]?.replaceAll(',', ''),
      );
    let last = ticksNow();
    for (let ticks = 0, frame = 0; ticks < ticksWanted; frame++) {
      const aim = { clientX: 180 + 99 * Math.cos(frame), clientY: 480 + 99 * Math.sin(frame) };
      const init = { ...aim, bubbles: true, pointerType: 'mouse' };
      find('.gh-jam-field')?.dispatchEvent(new PointerEvent('pointermove', init));
      find('.gh-jam-field')?.dispatchEvent(new MouseEvent('mousedown', init));
      if (find('[data-state="game-over"]')) find('.gh-actions .gh-primary')?.click();
      await new Promise(requestAnimationFrame);
      ticks += Math.max(ticksNow() - last, 0);
      last = ticksNow();
    }
  }, minutes * 3600);
}

/** Bubble Jam with the inspector open, on a page whose time runs fast. */
export async function inspectorMemory(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  await page.addInitScript((speed) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * speed;
  }, SPEED);
  await page.goto(`${url}?inspect`);
  await page.getByRole('tab', { name: 'Log' }).waitFor();
  const devtools = await page.context().newCDPSession(page);

  for (const minute of [10, 20, 30]) {
    await playFor(page, 10);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const entries = await page.locator('.gh-log-row').count();
    report(
      `Inspector: heap at minute ${minute}, with ${entries} log entries`,
      usedSize / 1e6,
      'MB',
    );
  }
  await page.close();
}
