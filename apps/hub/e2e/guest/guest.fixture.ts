import { test as base, expect } from '../hub.fixture.ts';
import { hostApp } from './site.ts';

export { expect };

export const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
    async ({}, use) => {
      const site = await hostApp(import.meta.dirname);
      await use(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  /** Shows games in another app's page. The test fails if they break that page's policy. */
  async show({ page, site }, use) {
    const violations = [];
    page.on(
      'console',
      (message) =>
        /Content.Security.Policy/.test(message.text()) && violations.push(message.text()),
    );
    await page.goto(site.url);
    await use((...guests) => page.evaluate((all) => globalThis.show(...all), guests));
    expect(violations).toEqual([]);
  },
});

/** Adds a style sheet of the app's, in a way that its policy allows. */
export const restyle = (page, css) =>
  page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    document.adoptedStyleSheets = [sheet];
  }, css);
