import type { Browser } from '@playwright/test';
import { hostApp } from '../e2e/embedding/site.ts';
import { HUB } from '../e2e/host.ts';
import { games } from '../src/game-list.ts';

/** The engine goes on compiling for hundreds of mounts, which takes heap too. */
const ROUNDS = 4;
const MOUNTS = 200;

export async function mountMemory(browser: Browser): Promise<void> {
  const site = await hostApp(`${HUB}/e2e/embedding`);
  for (const { id, name } of games) {
    const page = await browser.newPage();
    await page.goto(site.url);
    const devtools = await page.context().newCDPSession(page);

    async function heapAfter(mounts: number): Promise<number> {
      await page.evaluate(
        async ([game, count]) => {
          const { show } = globalThis as unknown as { show: (...embeds: object[]) => void };
          for (let mount = 0; mount < count; mount++) {
            show({ id: game, autoFocus: true, parent: { width: 360 } });
            document.activeElement?.dispatchEvent(
              new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }),
            );
            await new Promise(requestAnimationFrame);
            show();
          }
        },
        [id, mounts] as const,
      );
      await devtools.send('HeapProfiler.collectGarbage');
      return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1000;
    }
    const sizes: string[] = [];
    while (sizes.length < ROUNDS) sizes.push((await heapAfter(MOUNTS)).toFixed(0));
    console.log(`  ${name}: the heap after each ${MOUNTS} mounts, in kB: ${sizes.join(', ')}`);
    await page.close();
  }
  await site.close();
}
