import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from '../hub.fixture.ts';
import { press } from '../press.fixture.ts';
import { SLOW } from '../slow.ts';
import { restyle, test } from './embedding.fixture.ts';

const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];

const sheetOf = (name = 'styles') =>
  readFileSync(createRequire(import.meta.url).resolve(`@games/react/${name}.css`), 'utf8');

/** Takes away `styles.css`, which the app is built with. */
const unlink = (page) =>
  page.locator('link[rel=stylesheet]').evaluate(({ sheet }) => (sheet.disabled = true));

const PROPERTIES = `display position box-sizing margin padding color background-color font-size
  font-weight font-style letter-spacing text-transform border-radius box-shadow align-content gap
  grid-template-areas`.split(/\s+/);

const stylesOf = (elements, properties = PROPERTIES) =>
  elements.evaluateAll(
    (all, names) =>
      all.map((element) => {
        const style = getComputedStyle(element);
        // Chromium gives an `auto` margin in pixels or as 0, by whether it reused a layout.
        const read = (name) =>
          name === 'margin' ? element.computedStyleMap().get(name) : style.getPropertyValue(name);
        return `${element.localName} ${names.map(read)}`;
      }),
    properties,
  );

test.use({ viewport: { width: 1500, height: 900 }, contextOptions: { reducedMotion: 'reduce' } });

test('every rule of the style sheet is tied to a class of its own', async ({ page }) => {
  const css = sheetOf();
  const names = await page.evaluate((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    const namesIn = ({ cssRules }) =>
      [...cssRules].flatMap((rule) => rule.selectorText ?? rule.name ?? namesIn(rule));
    return namesIn(sheet);
  }, css);
  expect(names.length).toBeGreaterThan(100);
  expect(
    names.flatMap((name) => name.split(/,(?![^(]*\))/)).filter((name) => !/(\.|^)gh\b/.test(name)),
  ).toEqual([]);
});

for (const id of GAMES) {
  test(
    `${id}’s sheet is enough, and works before or after the others`,
    SLOW,
    async ({ page, show }) => {
      const boxes = [{ width: 1400, height: 800 }, { width: 380 }, { width: 300, height: 200 }];
      await show(
        ...boxes.map((parent) => ({ id, seed: 'a', parent })),
        { id, seed: 'a', parent: boxes[1], contrast: 'high' },
        { id, seed: 'a', parent: boxes[1], isBare: true },
      );
      await expect(page.locator('.gh-aside .gh-card').first()).toBeVisible();
      await page.locator('[data-game]').first().press('?');
      await expect(page.locator('.gh-keys')).toBeVisible();
      // A canvas adds an element for each colour as it paints.
      const parts = page.locator('[data-game], [data-game] :not(svg *, .gh-canvas span)');
      const properties = [...PROPERTIES, 'width', 'height'];
      const whole = await stylesOf(parts, properties);

      await unlink(page);
      const others = GAMES.filter((other) => other !== id);
      for (const order of [[id], [id, ...others], [...others, id]]) {
        await restyle(page, ...order.map((name) => sheetOf(name)));
        await expect.poll(() => stylesOf(parts, properties)).toEqual(whole);
      }
    },
  );
}

// Tailwind 4's layers, with a reset and some utilities.
const LAYERED = `
  @layer theme, base, components, utilities;
  @layer base {
    *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
    h2, h3, button { font: inherit; color: inherit; background: none }
  }
  @layer utilities {
    .utility {
      display: block; box-sizing: content-box; margin: 1px; padding: 2px; color: rgb(1 2 3);
      font: italic 300 11px serif; letter-spacing: 1px; text-transform: lowercase; align-content: end
    }
    .panel { position: sticky; width: 1300px; height: 700px; background: rgb(4 5 6) }
  }`;

/** Games that are over as they open, or after the keys. */
const ENDING = {
  2048: { config: { board: '256 2 .\n. . .\n. . .' }, keys: [] },
  emojinos: { config: { level: 1 }, keys: ['ArrowUp', 'Enter', 'x'] },
};

for (const [id, { config, keys }] of Object.entries(ENDING)) {
  test(
    `an app’s layered classes style its content in ${id}, and the root`,
    SLOW,
    async ({ page, show }) => {
      await show({
        id,
        config,
        hasContent: true,
        className: 'panel',
        autoFocus: true,
        parent: { width: 1400 },
      });
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.locator('.gh-end')).toBeVisible();
      await press(page, 'Menu');
      await unlink(page);

      for (const sheets of [
        [LAYERED, sheetOf(id)],
        [sheetOf(id), LAYERED],
      ]) {
        await restyle(page, ...sheets);
        const onPage = new Set(await stylesOf(page.locator('[data-slot=page]')));
        for (const slot of [
          'atEnd',
          'renderEnd',
          'End',
          'inMenu',
          'besideBoard',
          'beforeTitle',
          'renderTile',
        ]) {
          const inSlot = async () => new Set(await stylesOf(page.locator(`[data-slot=${slot}]`)));
          await expect.poll(inSlot, slot).toEqual(onPage);
        }
        expect(
          await stylesOf(page.locator('[data-game]'), [
            'position',
            'width',
            'height',
            'background-color',
          ]),
        ).toEqual(['div sticky,1300px,700px,rgb(4, 5, 6)']);

        // The game's own parts keep their look, and lend it to a button with none.
        await expect(page.locator('.gh-end-card > h2')).toHaveCSS('font-weight', '700');
        const [plain, help] = ['Plain', 'Help'].map((name) => page.getByRole('button', { name }));
        expect(await stylesOf(plain)).toEqual(await stylesOf(help));
      }
    },
  );
}
