import { expect, test as base } from '../hub.fixture.ts';
import { hostApp } from './site.ts';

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
    await use((...embeds) => page.evaluate((all) => globalThis.show(...all), embeds));
    expect(violations).toEqual([]);
  },
});

/** Gives the page these style sheets of the app's, in a way that its policy allows. */
export const restyle = (page, ...sheets) =>
  page.evaluate((texts) => {
    document.adoptedStyleSheets = texts.map((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      return sheet;
    });
  }, sheets);
