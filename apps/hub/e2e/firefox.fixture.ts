import { expect, test as base } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findBrowser, FIREFOX } from './browser.ts';

/** Gives a test a page in Firefox. Playwright drives only its own build, so Puppeteer does it. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
  async firefox({}, use) {
    const executablePath = findBrowser(FIREFOX);
    base.skip(!executablePath && process.env.CI !== 'true', FIREFOX.howToGetOne);
    expect(executablePath, FIREFOX.howToGetOne).toBeDefined();
    base.setTimeout(180_000);
    const browser = await launch({ browser: 'firefox', executablePath });
    await use(await browser.newPage());
    await browser.close();
  },
});
