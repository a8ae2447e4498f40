import type { Browser, CDPSession, Page } from '@playwright/test';
import { busyTime, movesOn, pressKeys } from './player.ts';
import { median, report } from './report.ts';

const ROUNDS = 5;
const WARM_UP = 12;
/** Few enough that no game ends. */
const PRESSES = 60;
const LATE = 25;

interface Subject {
  url: string;
  countMoves: (page: Page) => Promise<number>;
}

declare global {
  interface Window {
    saves: number;
    frameTimes: number[];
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

async function onThrottledPage<T>(
  browser: Browser,
  url: string,
  measure: (page: Page, devtools: CDPSession) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(countSaves);
  await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await pressKeys(page, WARM_UP);
  const result = await measure(page, devtools);
  await page.close();
  return result;
}

function timePerMove(browser: Browser, { url, countMoves }: Subject): Promise<number> {
  return onThrottledPage(browser, url, async (page, devtools) => {
    const before = await countMoves(page);
    const busy = await busyTime(devtools, () => pressKeys(page, PRESSES));
    return busy / ((await countMoves(page)) - before);
  });
}

// A pass of its own: asking for every frame gives the main thread work that it would not have.
function frameLengths(browser: Browser, url: string): Promise<number[]> {
  return onThrottledPage(browser, url, async (page) => {
    await page.evaluate(() => {
      window.frameTimes = [];
      requestAnimationFrame(function note(time) {
        window.frameTimes.push(time);
        requestAnimationFrame(note);
      });
    });
    await pressKeys(page, PRESSES);
    const times = await page.evaluate(() => window.frameTimes);
    return times.slice(1).map((time, index) => time - (times[index] ?? NaN));
  });
}

export async function moveCost(browser: Browser, url: string, originalUrl?: string): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  const frames: number[] = [];
  // The two pages take turns, so that a busy spell on the computer falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    const seeded = `${url}?seed=bench-${round}`;
    ours.push(await timePerMove(browser, { url: seeded, countMoves: movesOn }));
    if (originalUrl) {
      const countMoves = (page: Page) => page.evaluate(() => window.saves);
      theirs.push(await timePerMove(browser, { url: originalUrl, countMoves }));
    }
    frames.push(...(await frameLengths(browser, seeded)));
  }

  report('Main thread a move, CPU throttled 4×', median(ours), 'ms');
  if (originalUrl) {
    report('  the original', median(theirs), 'ms');
    report('  ours, against the original', median(ours) / median(theirs), '×', { most: 1 });
  } else {
    console.log('    To compare with the original, name its folder: pnpm bench FOLDER');
  }
  const late = frames.filter((length) => length > LATE).length;
  report(`Frames over ${LATE} ms, of ${frames.length}`, (late / frames.length) * 100, '%', {
    most: 2,
  });
}
