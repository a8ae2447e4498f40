import { rules, type Difficulty, type Move } from '@games/dig';
import type { Browser, Page } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { routeOf } from './dig-balance.ts';
import { frameLengths, reportLate, type Frames } from './late-frames.ts';
import { openPage } from './open-page.ts';
import { pressKeys } from './player.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', dig: 'ArrowDown' };

/** Presses each key while the move before is still playing, as the fastest player would. */
async function race(page: Page, moves: Move[]): Promise<void> {
  await page.evaluate(
    (keys) =>
      new Promise<void>((finish) => {
        const root = document.querySelector<HTMLElement>('[data-game]');
        let pressed = 0;
        function press(): void {
          if (root?.dataset.state === 'game-over') finish();
          while (pressed < keys.length && pressed <= Number(root?.dataset.moves)) {
            const key = keys[pressed++];
            for (const type of ['keydown', 'keyup']) {
              root?.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
            }
          }
        }
        if (root) new MutationObserver(press).observe(root, { attributes: true });
        press();
      }),
    moves.map((move) => KEYS[move]),
  );
}

export async function digFrames(browser: Browser, url: string): Promise<void> {
  const races: [Difficulty, count: number][] = [
    ['classic', 4],
    ['deep', 2],
  ];
  for (const [difficulty, count] of races) {
    const frames: Frames[] = [];
    for (let index = 0; index < count; index++) {
      const [seed, config] = [`frames-${index}`, { difficulty }];
      const moves = routeOf(rules.start(config, seed))?.moves ?? [];
      const page = await openPage(browser);
      await page.goto(`${url}?seed=${seed}${fragmentFor(config)}`, { waitUntil: 'networkidle' });
      frames.push(await frameLengths(page, () => race(page, moves)));
      await page.close();
    }
    reportLate(`Dig, ${difficulty}`, frames);
  }

  // Digging from side to side keeps many blocks on the move.
  const frames: Frames[] = [];
  for (const seed of ['frames-0', 'frames-1']) {
    const page = await openPage(browser);
    const address = `${url}?seed=${seed}${fragmentFor({ mode: 'descent' })}`;
    await page.goto(address, { waitUntil: 'networkidle' });
    frames.push(await frameLengths(page, () => pressKeys(page, 100, 6)));
    await page.close();
  }
  reportLate('Dig, Descent', frames);
}
