// Chromium's `TaskDuration` over the moves that changed the board, with real key presses, at
// 1440×900 and with the CPU throttled 4×. Each page is a newcomer's, with its tutorial running.
import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPage } from './open-page.ts';
import { busyTime, movesOn, pressKeys, throttled } from './player.ts';
import { report } from './report.ts';

/** Each game is played in short bursts: few enough that it does not end. */
const BURSTS = 4;
const PRESSES = 16;
/** Long enough for one page's animations to end before the other is measured. */
const PAUSE = 700;

interface Subject {
  url: string;
  countMoves: (page: Page) => Promise<number>;
  busy: number;
  moves: number;
}

declare global {
  interface Window {
    saves: number;
  }
}

/** The original saves once for each move that changes its board, and shows no count of them. */
function countSaves(): void {
  window.saves = 0;
  const setItem = localStorage.setItem.bind(localStorage);
  Storage.prototype.setItem = (key, value) => {
    if (key === 'gameState') window.saves++;
    setItem(key, value);
  };
}

/** The pages take turns every few seconds, so that a slowdown of the computer affects all alike. */
async function playOneGame(browser: Browser, subjects: Subject[], pace: number): Promise<void> {
  const pages = new Map<Subject, Page>();
  for (const subject of subjects) {
    const page = await openPage(browser);
    await page.addInitScript(countSaves);
    await page.goto(subject.url, { waitUntil: 'networkidle' });
    await pressKeys(page, PRESSES);
    pages.set(subject, page);
  }
  for (let burst = 0; burst < BURSTS; burst++) {
    for (const [subject, page] of pages) {
      await sleep(PAUSE);
      const before = await subject.countMoves(page);
      subject.busy += await throttled(page, (devtools) =>
        busyTime(devtools, () => pressKeys(page, PRESSES, pace)),
      );
      subject.moves += (await subject.countMoves(page)) - before;
    }
  }
  for (const page of pages.values()) await page.close();
}

interface Trial {
  url: string;
  originalUrl: string | undefined;
  /** Moves a second. */
  pace: number;
  games: number;
}

export async function moveCost(browser: Browser, trial: Trial): Promise<void> {
  const { url, originalUrl, pace, games } = trial;
  const ours = { url, countMoves: movesOn, busy: 0, moves: 0 };
  const countMoves = (page: Page) => page.evaluate(() => window.saves);
  const theirs = originalUrl ? { url: originalUrl, countMoves, busy: 0, moves: 0 } : undefined;
  for (let game = 0; game < games; game++) {
    await playOneGame(browser, theirs ? [ours, theirs] : [ours], pace);
  }

  const cost = ({ busy, moves }: Subject): number => busy / moves;
  report(`Main thread a move, ${pace} a second, throttled 4×`, cost(ours), 'ms');
  if (!theirs) {
    console.log('  To compare with the original, name its folder: pnpm bench FOLDER');
    return;
  }
  report('  the original', cost(theirs), 'ms');
  report('  ours, against the original', cost(ours) / cost(theirs), '×', { most: 0.9 });
}
