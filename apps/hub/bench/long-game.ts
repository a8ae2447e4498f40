import type { Browser, Page } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { openPage } from './open-page.ts';
import { busyTime, movesOn, pressKeys } from './player.ts';
import { median, report } from './report.ts';

const PRESSES = 80;
const SAMPLES = 7;

/** Plays on as fast as the page takes keys, through the same handlers as a player. */
async function playUntil(page: Page, moves: number): Promise<void> {
  await page.evaluate(async (wanted) => {
    const game = document.querySelector<HTMLElement>('[data-game]');
    const keys = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];
    for (let press = 0; Number(game?.dataset.moves) < wanted; press++) {
      const before = game?.dataset.moves;
      const key = keys[press % keys.length];
      game?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await Promise.resolve();
      if (press % 50 === 0 || before === game?.dataset.moves)
        await new Promise((go) => setTimeout(go));
      // The win screen, on the way.
      game?.querySelector<HTMLElement>('.gh-end .gh-primary')?.click();
      if (press > wanted * 2) throw new Error('The game did not last.');
    }
  }, moves);
}

async function timePerMove(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await pressKeys(page, 16);
  const before = await movesOn(page);
  const busy = await busyTime(devtools, () => pressKeys(page, PRESSES));
  return busy / ((await movesOn(page)) - before);
}

/** From the click to the end of the frame that shows it. */
export function timeUndo(page: Page): Promise<number> {
  return page.getByRole('button', { name: 'Undo' }).evaluate(async (button: HTMLElement) => {
    const startedAt = performance.now();
    button.click();
    await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
    return performance.now() - startedAt;
  });
}

/** From the start of the navigation to the end of the first frame with the board. */
export async function timeReload(page: Page): Promise<number> {
  await page.reload({ waitUntil: 'commit' });
  return page.evaluate(async () => {
    while (!document.querySelector('[role="grid"]')) await new Promise(requestAnimationFrame);
    await new Promise((shown) => setTimeout(shown));
    return performance.now();
  });
}

/** The time that another tab on the same game spends on each move that it loads. */
async function timeInOtherTab(page: Page): Promise<number> {
  const opened = page.context().waitForEvent('page');
  await page.evaluate(() => void open(location.href, '', 'noopener'));
  const other = await opened;
  await other.waitForSelector('[data-state="idle"]');
  // This listener comes after the game's.
  await other.evaluate(() => {
    addEventListener('storage', ({ key, timeStamp }) => {
      if (key?.includes(':save:')) performance.measure('load', { start: timeStamp });
    });
  });
  for (const key of 'asdw'.repeat(10)) {
    await page.keyboard.press(key);
    await page.waitForSelector('[data-state="idle"]');
  }
  await other.waitForSelector(`[data-moves="${await movesOn(page)}"]`);
  const times = await other.evaluate(() =>
    performance.getEntriesByName('load').map(({ duration }) => duration),
  );
  await other.close();
  return median(times);
}

export async function sample(measure: () => Promise<number>): Promise<number[]> {
  const values: number[] = [];
  while (values.length < SAMPLES) values.push(await measure());
  return values;
}

/** Only a large board lasts 20,000 moves with no skill, so this plays 8×8 with one new tile a move. */
export async function longGame(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  await page.goto(url + fragmentFor({ size: 8 }));
  await page.waitForSelector('[data-state="idle"]');

  // Each length is measured after a reload, so that neither has the warmer code.
  async function timeAt(moves: number): Promise<number> {
    await playUntil(page, moves);
    await timeReload(page);
    if ((await movesOn(page)) < moves) throw new Error('The reload lost moves.');
    return timePerMove(page);
  }
  const early = await timeAt(200);
  const earlyLoad = await timeInOtherTab(page);
  const late = await timeAt(20_000);
  const lateLoad = await timeInOtherTab(page);
  report('A move with its save on 8×8, at move 200', early, 'ms');
  report('  at move 20,000', late, 'ms');
  report('  late against early', late / early, '×', { most: 2 });
  report('A second tab loads a move, at move 200', earlyLoad, 'ms');
  report('  at move 20,000', lateLoad, 'ms', { most: 5 });
  for (const name of ['Undo', 'Use Undo']) await page.getByRole('button', { name }).click();
  const undos = await sample(() => timeUndo(page));
  report(`Undo at move 20,000, slowest of ${SAMPLES}`, Math.max(...undos), 'ms', { most: 50 });
  const reloads = await sample(() => timeReload(page));
  report(`Reload at move 20,000, median of ${SAMPLES}`, median(reloads), 'ms', { most: 500 });
  await page.close();
}
