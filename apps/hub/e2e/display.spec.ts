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

/** Runs in the page. Lists what sticks out, is cut off or lies over a control. */
function faults() {
  const scope = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const found = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`The page is ${scrollWidth} px wide`);
  const board = scope.querySelector('.gh-stage')?.getBoundingClientRect();
  if (board && Math.min(board.width, board.height) < 130)
    found.push(`The board is ${board.width}×${board.height}`);
  if (board?.height > innerHeight && !document.querySelector('.hub-embed, .hub-inspection'))
    found.push('The board is higher than the window');

  const isShown = (element) => {
    for (let at = element; at; at = at.parentElement)
      if (getComputedStyle(at).clipPath !== 'none') return false;
    return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  };
  const sticksOut = (inner, outer, axis) => {
    // A line's box is higher than its letters.
    const [from, to, slack] =
      axis === 'X' ? ['left', 'right', 1.5] : ['top', 'bottom', inner.height / 4];
    return inner[from] < outer[from] - slack || inner[to] > outer[to] + slack;
  };
  function isCutOff(box, parent, axis) {
    for (let at = parent; at !== document.body; at = at.parentElement) {
      const style = getComputedStyle(at);
      const overflow = style[`overflow${axis}`];
      const scrolls = /auto|scroll/.test(overflow);
      // A dialog or a game may scroll down, but not sideways.
      if (
        scrolls &&
        (axis === 'Y' || !at.matches('dialog, .gh-sheet-body, .gh-frame, .gh-end, .gh-inspector'))
      )
        return false;
      if (style.textOverflow === 'ellipsis' && axis === 'X') return false;
      const isEdge =
        overflow !== 'visible' ||
        /strict|paint/.test(style.contain) ||
        at.matches('button, .gh-game, .hub-panel, .hub-game-page > .hub-bar');
      if (isEdge && sticksOut(box, at.getBoundingClientRect(), axis)) return true;
      if (at === scope) break;
    }
    return false;
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const boxes = [...scope.querySelectorAll('button, a, input')].map((each) => [
    each,
    each,
    each.parentElement,
  ]);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const range = document.createRange();
    range.selectNodeContents(text);
    if (text.data.trim()) boxes.push([range, text.parentElement, text.parentElement]);
  }
  for (const [shape, element, parent] of boxes) {
    // Emojinos' board is panned, and its tiles are pictures.
    if (!isShown(element) || element.closest('svg, textarea, .gh-emo-view, .gh-emo-tile')) continue;
    const box = shape.getBoundingClientRect();
    if (box.width > 0 && ['X', 'Y'].some((axis) => isCutOff(box, parent, axis)))
      found.push(`Cut off: ${element.textContent.slice(0, 30) || element.ariaLabel}`);
  }
  return found;
}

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
