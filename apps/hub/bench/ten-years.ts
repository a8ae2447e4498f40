// A history of ten games a day, each with a replay of 1 kB. A page is timed by the median of five.
import type { GameRecord } from '@games/core';
import { Random } from '@games/core/kit';
import type { Browser, Page } from '@playwright/test';
import { mkdtemp, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { addDays, dayOf } from '../src/calendar.ts';
import { digest } from '../src/digest.ts';
import { backupFile, type StoredValues } from '../src/links/files.ts';
import { packRecord } from '../src/links/packed-record.ts';
import { openPage } from './open-page.ts';
import { median, report } from './report.ts';

const [DAYS, GAMES_A_DAY] = [3650, 10];
const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];
/** About as many as fill localStorage. */
const OLD_GAMES = 4000;
const SAMPLES = 5;

/** The latest games of someone who plays each daily challenge, and 2048 besides. */
async function historyOf(count: number): Promise<StoredValues> {
  const random = Random.fromSeed('ten years');
  const moves = Array.from({ length: 2600 }, () => [
    0,
    random.pick(['left', 'right', 'up', 'down']),
  ]);
  const record = { format: 1, game: '2048', version: 1, config: {}, seed: '', moves, ticks: 0 };
  const replay = await packRecord(record as GameRecord);
  const entries = Array.from({ length: count }, (_, index): [string, string] => {
    const daysAgo = Math.floor(index / GAMES_A_DAY);
    const daily = GAMES[index % GAMES_A_DAY];
    const at = Date.now() - daysAgo * 86_400_000 - (index % GAMES_A_DAY);
    const entry = {
      ...{ format: 1, game: daily ?? '2048', at, deal: digest(index), story: digest(-index) },
      ...{ mode: '4×4', best: 'highest', score: random.below(50_000), status: 'lost' },
      ...{ canPlayOn: false, moves: moves.length, ticks: 0, assisted: false, replay },
      ...(daily && { daily: addDays(dayOf(Date.now()), -daysAgo), calendar: 'local' }),
    };
    return [`game-hub:history:${at.toString(36)}`, JSON.stringify(entry)];
  });
  return Object.fromEntries(entries);
}

/** Returns its time, and that of the longest wait between two frames. */
async function timeImport(page: Page, url: string, path: string): Promise<[number, number]> {
  await page.goto(`${url}history/`);
  await page.getByText('No finished game').waitFor();
  const timing = page.evaluate(async (): Promise<[number, number]> => {
    const status = document.querySelector('[role=status]');
    while (!status?.textContent) await new Promise(requestAnimationFrame);
    let [longest, last] = [0, performance.now()];
    const startedAt = last;
    while (status.textContent.startsWith('Opening')) {
      await new Promise(requestAnimationFrame);
      [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    }
    if (!status.textContent.startsWith('Imported. ')) throw new Error(status.textContent);
    return [last - startedAt, longest];
  });
  await page.locator('input[type=file]').setInputFiles(path);
  return timing;
}

/** From the start of the navigation to the first frame with `selector`. */
async function timeOpening(page: Page, address: string, selector: string): Promise<number> {
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) await new Promise(requestAnimationFrame);
    return performance.now();
  }, selector);
}

async function medianOpening(page: Page, address: string, selector: string): Promise<number> {
  const times: number[] = [];
  while (times.length < SAMPLES) times.push(await timeOpening(page, address, selector));
  return median(times);
}

export async function tenYears(browser: Browser, url: string): Promise<void> {
  const count = DAYS * GAMES_A_DAY;
  const folder = await mkdtemp(`${tmpdir()}/ten-years-`);
  async function importInto(page: Page, games: number): Promise<[number, number]> {
    const path = `${folder}/${games}.json`;
    await writeFile(path, await backupFile(await historyOf(games), 'day').text());
    return timeImport(page, url, path);
  }

  const small = await openPage(browser);
  const [early] = await importInto(small, 2000);
  await small.close();
  report('Import of 2,000 games', early / 1000, 's');

  const page = await openPage(browser);
  const [late, stall] = await importInto(page, count);
  report(`  of ten years, ${count.toLocaleString('en')} games`, late / 1000, 's');
  report('  a game in that, against one of the 2,000', late / count / (early / 2000), '×', {
    most: 2,
  });
  report('  longest wait for a frame', stall, 'ms', { most: 250 });
  const openings = [
    ['Home page with ten years, to its cards', '', '.hub-card'],
    ['  to its streak', '', '.hub-streak[data-lit]'],
    ['History page with ten years, to its list', 'history/?game=2048', '.hub-list'],
  ] as const;
  for (const [name, path, selector] of openings) {
    report(name, await medianOpening(page, url + path, selector), 'ms', { most: 1000 });
  }

  const startedAt = performance.now();
  const saving = page.waitForEvent('download', { timeout: 0 });
  await page.getByRole('button', { name: 'Export' }).click();
  const exported = `${folder}/exported.json`;
  await (await saving).saveAs(exported);
  report('Export of ten years', (performance.now() - startedAt) / 1000, 's');
  report('  its size', (await stat(exported)).size / 1e6, 'MB');
  await page.close();
  const other = await openPage(browser);
  report('  imported again', (await timeImport(other, url, exported))[0] / 1000, 's');
  await other.close();

  const old = await openPage(browser);
  await old.goto(`${url}icon.svg`);
  await old.evaluate(
    (values) => {
      for (const [key, text] of Object.entries(values)) {
        localStorage.setItem(key, text.replace('"canPlayOn":false,', ''));
      }
    },
    await historyOf(OLD_GAMES),
  );
  const moving = await timeOpening(old, `${url}history/`, '.hub-list');
  report('First History page on 4,000 games of 0.1.0', moving / 1000, 's');
  await Promise.all([old.close(), rm(folder, { recursive: true })]);
}
