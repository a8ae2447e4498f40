import { expect } from '../hub.fixture.ts';
import { slowUnless } from '../slow.ts';
import { test } from './embedding.fixture.ts';

const PLACES = [
  'a shadow root',
  'a closed shadow root',
  'a slot in a dialog',
  'a frame',
  'a pop-up',
];
const FIRST_MOVES = {
  2048: ['ArrowLeft'],
  dig: ['Space'],
  'bubble-jam': ['Space'],
  emojinos: ['ArrowUp', 'Enter'],
};
const parent = { width: 400, height: 600 };

test.use({ acceptsHelp: false });

/** Returns the keyboard for a place, and the means to ask about the game that is shown there. */
async function goTo(page, place) {
  const popUp = place === 'a pop-up' && page.waitForEvent('popup');
  await page.evaluate((name) => globalThis.showIn(name), place);
  const { keyboard } = (await popUp) || page;
  const has = (selector) =>
    page.evaluate((own) => globalThis.portal.querySelector(own) !== null, selector);
  return { keyboard, expectPart: (selector) => expect.poll(() => has(selector)).toBe(true) };
}

/** As when the app's own window is behind another: it has no frames, and its timers are slowed. */
const hideOwnWindow = (page) =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    globalThis.requestAnimationFrame = () => 0;
    globalThis.ResizeObserver = globalThis.IntersectionObserver = undefined;
  });

for (const place of PLACES) {
  for (const [id, keys] of Object.entries(FIRST_MOVES)) {
    test(
      `${id} plays in ${place}, also after a dialog`,
      slowUnless(id === 'dig' && place === 'a shadow root'),
      async ({ page, show }) => {
        const { keyboard, expectPart } = await goTo(page, place);
        await show({ id, seed: 'a', parent, autoFocus: true, pageKeys: id === '2048' });
        for (const key of keys) await keyboard.press(key);
        await expectPart('[data-moves="1"][data-state=idle]');

        await keyboard.press('?');
        await expectPart('dialog[open] .gh-keys');
        await keyboard.press('ArrowDown');
        await keyboard.press('Escape');
        if (id === 'dig' || id === 'bubble-jam') {
          await expectPart('.gh-pause button:focus');
          await keyboard.press('Space');
        }
        await expectPart('[data-moves="1"][data-state=idle] .gh-surface :focus');
        await keyboard.press({ dig: 'Space', 'bubble-jam': 'ArrowDown' }[id] ?? 'u');
        if (id === '2048' || id === 'emojinos') {
          await expectPart('dialog[open] .gh-primary');
          for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await keyboard.press(key);
        }
        await expectPart('.gh-game:not([data-moves="1"])');
      },
    );
  }
}

test('a pop-up has its own frames, visibility and keys', async ({ page, show }) => {
  const { keyboard, expectPart } = await goTo(page, 'a pop-up');
  await hideOwnWindow(page);
  await show({
    id: 'dig',
    config: { board: 'r\nR\nB\nY\nG\nR\nB\nY\nG' },
    parent,
    autoFocus: true,
  });
  await keyboard.down('Space');
  await expectPart('[data-state=game-over]');
  const width = () => page.evaluate(() => globalThis.portal.querySelector('canvas').offsetWidth);
  expect(await width()).toBeGreaterThan(300);
});

for (const mode of ['open', 'closed']) {
  test(
    `with pageKeys, a field in a web component (${mode}) keeps its keys`,
    slowUnless(mode === 'open'),
    async ({ page, show }) => {
      await show({ id: '2048', seed: 'a', parent, pageKeys: true });
      const field = await page.evaluateHandle((own) => {
        const host = document.body.appendChild(document.createElement('search-box'));
        return host.attachShadow({ mode: own }).appendChild(document.createElement('input'));
      }, mode);
      await field.evaluate((input) => input.focus());
      await page.keyboard.type('wasd?');
      expect(await field.evaluate((input) => [input.value, globalThis.moves])).toEqual([
        'wasd?',
        [],
      ]);
      await field.evaluate((input) => input.blur());
      await page.keyboard.press('a');
      expect(await page.evaluate(() => globalThis.moves)).toEqual(['left']);
    },
  );
}
