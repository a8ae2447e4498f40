// Times a reload, from the start of the navigation to the first frame with the board, the median of
// seven.
import { openCells, rules, type Move } from '@games/emojinos';
import type { Browser } from '@playwright/test';
import { fragmentFor } from '../e2e/link.ts';
import { sample, timeReload, timeUndo } from './long-game.ts';
import { openPage } from './open-page.ts';
import { movesOn } from './player.ts';
import { median, report } from './report.ts';

const SIDE = 20;
const TILES = ['🌱', '🐝', '🌻', '🍇', '🐇'];

/** Any two tiles swap, so each placement stirs the whole board until the chain is stopped. */
const CONFIG = rules.parseConfig({
  rules: '🟥 🟧 -> 🟧 🟥',
  board: Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => TILES[(x * x + y * 3) % TILES.length]).join(' '),
  ).join('\n'),
});

/** A save as release 0.1.0 wrote it, with only its record. One page holds up to 256 moves. */
function saveOf(placements: number): string {
  let state = rules.start(CONFIG, 'a');
  const kinds = Array.from({ length: placements }, (_, index) => {
    const move = { tile: TILES[index % TILES.length] ?? '', ...openCells(state)[0] } as Move;
    state = rules.play(state, move)?.state ?? state;
    return [0, move];
  });
  const order = String.fromCharCode(...kinds.map((_, index) => '0'.charCodeAt(0) + index));
  const moves = [{ kinds, order }];
  const record = {
    format: 1,
    game: rules.id,
    version: 1,
    config: CONFIG,
    seed: 'a',
    moves,
    ticks: 0,
  };
  return JSON.stringify({ format: 1, savedAt: 0, game: { record, undone: [] } });
}

export async function longSandbox(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser);
  await page.goto(url + fragmentFor(CONFIG));

  /** The last placement is made in the page, which then saves the game as it does any other. */
  async function reloadAt(moves: number): Promise<[replayed: number, resumed: number]> {
    await page.locator('[role="grid"]').waitFor();
    await page.evaluate(
      ([key, save]) => {
        localStorage.setItem(key, save);
      },
      [`game-hub:save:emojinos:${JSON.stringify(CONFIG)}`, saveOf(moves - 1)] as const,
    );
    const replayed = await timeReload(page);
    // Enter aims at the nearest open cell and then places, and X skips the chain.
    for (const key of ['Enter', 'Enter', 'x']) await page.keyboard.press(key);
    const times = await sample(() => timeReload(page));
    if ((await movesOn(page)) !== moves) throw new Error('The reload lost moves.');
    return [replayed, median(times)];
  }
  const [, early] = await reloadAt(10);
  const [replayed, late] = await reloadAt(100);
  report('Reload of a 20×20 sandbox, after 10 placements', early, 'ms');
  report('  after 100', late, 'ms');
  report('  late against early', late / early, '×', { most: 1.5 });
  report('  after 99, from a save with no shortcut', replayed, 'ms');
  report('  the first undo after the reload at 100', await timeUndo(page), 'ms');
  report('  the next', await timeUndo(page), 'ms');
  await page.close();
}
