import { expect, test } from './hub.fixture.ts';

// With one there, each node that comes or goes costs ten times as much.
test('no :has() is on the frame, or on what holds it', async ({ page }) => {
  await page.goto('emojinos/');
  const anchored = await page.locator('.gh-frame').evaluate((frame) => {
    const anchorsIn = (rules, parent = '*') =>
      [...rules].flatMap((rule) => {
        if (!(rule instanceof CSSStyleRule)) return anchorsIn(rule.cssRules ?? [], parent);
        const own = [...rule.selectorText.matchAll(/(&|\.[\w-]+)[^\s,.&]*:has\(/g)];
        const resolve = (selector) => selector.replaceAll('&', `:is(${parent})`);
        return [
          ...own.map(([, anchor]) => resolve(anchor)),
          ...anchorsIn(rule.cssRules, resolve(rule.selectorText)),
        ];
      });
    const anchors = [...document.styleSheets].flatMap((sheet) => anchorsIn(sheet.cssRules));
    return [anchors.length > 0, anchors.filter((anchor) => frame.closest(anchor))];
  });
  expect(anchored).toEqual([true, []]);
});

// Whenever a node comes or goes, Chromium restyles all that could be the subject of any rule with a
// `:has()` before its subject. For a bare `span` or `*`, that is most of the page at every move.
test('what follows a :has() is named by a class, an attribute or a rare tag', async ({
  page,
  game,
}) => {
  await game.open();
  const broad = await page.evaluate(() => {
    const flatten = (text) =>
      text.includes('(') ? flatten(text.replaceAll(/\(([^()]*)\)/g, hideSpaces)) : text;
    const hideSpaces = (_, inner) => `<${inner.replaceAll(/[ ,>+~]/g, '')}}`;
    const selectorsIn = (rules, parents = ['']) =>
      [...rules].flatMap((rule) => {
        if (!(rule instanceof CSSStyleRule)) return selectorsIn(rule.cssRules ?? [], parents);
        const own = flatten(rule.selectorText)
          .split(', ')
          .flatMap((selector) => parents.map((parent) => selector.replaceAll('&', parent)));
        return [...own, ...selectorsIn(rule.cssRules, own)];
      });
    return [...document.styleSheets]
      .flatMap((sheet) => selectorsIn(sheet.cssRules))
      .filter((selector) => {
        const compounds = selector.split(' ');
        const subject = compounds.pop().replaceAll(/:(not|has)<.*\}/g, '');
        return compounds.join().includes(':has<') && !/[.[]|^(a|dt|time)$/.test(subject);
      });
  });
  expect(broad).toEqual([]);
});

/** Plays a turn of the arrows within one task, which is fast play on any computer. */
const playFast = (grid) =>
  grid.evaluate(async (element) => {
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp']) {
      element.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await Promise.resolve();
    }
    return {
      isPainted: element.parentElement.querySelector('canvas[data-shown]') !== null,
      isAnimated: element.getAnimations({ subtree: true }).length > 0,
    };
  });

test('a worker paints fast 2048, and the elements show the result', async ({ page, game }) => {
  await game.openOn({ size: 8 });
  await expect.poll(() => playFast(game.grid)).toEqual({ isPainted: true, isAnimated: false });
  await expect(page.locator('.gh-2048-board canvas')).toBeHidden();
  await page.keyboard.press('b');
  const rows = (await game.board()).replaceAll('.', 'empty').replaceAll(' ', ', ').split('\n');
  await game.expectSaid(rows.map((tiles, row) => `Row ${row + 1}: ${tiles}.`).join(' '));

  // The canvas cannot match a gradient.
  await game.grid.evaluate((grid) => {
    for (const tile of grid.querySelectorAll('.gh-2048-tile')) {
      tile.style.backgroundImage = 'linear-gradient(red, blue)';
    }
  });
  expect(await playFast(game.grid)).toEqual({ isPainted: false, isAnimated: true });
});
