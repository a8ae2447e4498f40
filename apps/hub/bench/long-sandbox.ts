import type { Browser, Page } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { sample, timeReload, timeUndo } from './long-game.ts';
import { openPage } from './open-page.ts';
import { movesOn } from './player.ts';
import { median, report } from './report.ts';

const SIDE = 20;
const TILES = ['🌱', '🐝', '🌻', '🍇', '🐇'];

/** Any two tiles swap, so each placement stirs the whole board until the chain is stopped. */
const CONFIG = {
  rules: '🟥 🟧 -> 🟧 🟥',
  board: Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => TILES[(x * x + y * 3) % TILES.length]).join(' '),
  ).join('\n'),
};

async function placeUntil(page: Page, moves: number): Promise<void> {
  while ((await movesOn(page)) < moves) {
    await page.locator('[data-offer]').last().click({ force: true });
    await page.keyboard.press('x');
    await page.keyboard.press('0');
    await page.locator('[data-state="idle"]').waitFor();
  }
}

export async function longSandbox(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url + fragmentFor(CONFIG));

  async function reloadAt(moves: number): Promise<number> {
    await placeUntil(page, moves);
    const times = await sample(() => timeReload(page));
    if ((await movesOn(page)) < moves) throw new Error('The reload lost moves.');
    return median(times);
  }
  const early = await reloadAt(10);
  const late = await reloadAt(100);
  report('Reload of a 20×20 sandbox, after 10 placements', early, 'ms');
  report('  after 100', late, 'ms');
  report('  late against early', late / early, '×', { most: 1.5 });
  report('  the first undo after that reload', await timeUndo(page), 'ms');
  report('  the next', await timeUndo(page), 'ms');
  await page.close();
}
