import type { Browser, Page } from '@playwright/test';

/** A laptop's page, with no service worker to fetch the whole site during a measurement. */
export function openPage(browser: Browser, locale?: string): Promise<Page> {
  return browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    locale,
  });
}

/** In milliseconds. */
const QUIET = 1000;

/** Waits until a game's page has its side column, and has stopped fetching. */
export async function untilFetched(page: Page, countFetched: () => number): Promise<void> {
  await page.waitForSelector(':is(.gh-aside .gh-card, .gh-emo-zoom)');
  for (let count = -1; count < countFetched();) {
    count = countFetched();
    await page.waitForTimeout(QUIET);
  }
}
