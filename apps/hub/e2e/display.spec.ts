import { faults } from './faults.fixture.ts';
import { expect, PHONE, test as base } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';
import { TOURS } from './tour.fixture.ts';

const LAPTOP = { viewport: { width: 1280, height: 800 } };
// A mobile browser would widen its viewport to fit what sticks out.
const NARROW = { viewport: PHONE.viewport, hasTouch: true };

/** WCAG 1.4.12. */
const SPACING = `* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }`;

/** `blink` holds the browser's own preferences, and `css` is a user's style sheet. */
const SETTINGS = {
  'no setting, on a laptop': LAPTOP,
  '125% text': { ...NARROW, blink: 'defaultFontSize=20' },
  '200% text': { ...NARROW, blink: 'defaultFontSize=32,defaultFixedFontSize=26' },
  '200% text from a style sheet': { ...NARROW, css: 'html { font-size: 200% }' },
  '200% text, on a laptop': { ...LAPTOP, blink: 'defaultFontSize=32,defaultFixedFontSize=26' },
  'a minimum font size': { ...NARROW, blink: 'minimumFontSize=18' },
  '200% zoom': { viewport: { width: 640, height: 400 } },
  '400% zoom': { viewport: { width: 320, height: 200 } },
  'wide text spacing': { ...NARROW, css: SPACING },
  'forced colours': { ...NARROW, forcedColors: 'active', colorScheme: 'dark' },
};

/** To keep CI in its time, the tours of single features take only the settings that ask most. */
const FEATURES = ['descent', 'maker', 'room', 'worlds', 'review'];
const HARDEST = ['200% text', '400% zoom', 'wide text spacing', 'forced colours'];

for (const [setting, { blink, css, forcedColors, ...device }] of Object.entries(SETTINGS)) {
  const withSetting = base.extend({
    launchOptions: [
      ({ launchOptions }, use) =>
        use({ ...launchOptions, args: [...launchOptions.args, `--blink-settings=${blink}`] }),
      { scope: 'worker' },
    ],
  });
  const test = blink ? withSetting : base;

  test.describe(`with ${setting}`, () => {
    test.use({
      ...device,
      acceptsHelp: false,
      contextOptions: { reducedMotion: 'reduce', forcedColors },
    });

    for (const [name, tour] of Object.entries(TOURS)) {
      if (FEATURES.includes(name) && !HARDEST.includes(setting)) continue;
      const isRepresentative = setting === '400% zoom' && name === 'editor';
      test(`all is whole and in reach: ${name}`, slowUnless(isRepresentative), async ({ page }) => {
        await page.addInitScript((text) => {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(text);
          document.adoptedStyleSheets = [sheet];
        }, css ?? '');
        const found = [];
        await tour(page, async (screen) => {
          await page.evaluate(() => document.fonts.ready);
          for (const fault of await page.evaluate(faults)) found.push(`${screen}: ${fault}`);
        });
        expect(found).toEqual([]);
      });
    }
  });
}

base('forced dark mode leaves the light theme alone', async ({ page, game }) => {
  await game.open();
  await press(page, 'Settings');
  await page.getByRole('radio', { name: 'Light' }).check();
  for (const part of [page.locator('html'), game.root])
    await expect(part).toHaveCSS('color-scheme', 'light only');
});
