import { games } from '../../src/game-list.ts';
import { expect } from '../hub.fixture.ts';
import { press } from '../press.fixture.ts';
import { slowUnless } from '../slow.ts';
import { bundleOf } from './bundle-of.ts';
import { restyle, test } from './embedding.fixture.ts';

const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];

test.use({ viewport: { width: 1500, height: 900 }, contextOptions: { reducedMotion: 'reduce' } });

const rootOf = (page) => page.locator('[data-game]');
const movesOf = (page) => page.evaluate(() => globalThis.moves);

/** Where each part is, from the game's top left. */
const layoutOf = (root) =>
  root.evaluate((game) => {
    const { x, y } = game.getBoundingClientRect();
    return [
      ...game.querySelectorAll(
        'button, svg, dd, dt, p, h2, li, kbd, canvas, .gh-stage, [role=gridcell]',
      ),
    ]
      .filter(
        (part) =>
          part.checkVisibility() && !part.closest('.gh-unseen, .gh-emo-panel, .gh-emo-rack'),
      )
      .map((part) => {
        const box = part.getBoundingClientRect();
        return [
          part.textContent || part.tagName,
          ...[box.x - x, box.y - y, box.width, box.height].map(Math.round),
        ];
      });
  });

// The usual resets at once, and inherited styles that a page may well have.
const RESET = `
  *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid; }
  div, span, p, h2, h3, dl, dt, dd, ol, li, kbd, fieldset, canvas { font: inherit; vertical-align: baseline; }
  button, input, textarea { all: unset; }
  svg, canvas { display: block; max-width: 100%; }
  ol, ul { list-style: none; }
  main { font: italic 22px / 2 serif; letter-spacing: 2px; text-align: center; text-transform: uppercase; }`;

for (const id of GAMES) {
  test(
    `${id} fits boxes from 240 px wide`,
    slowUnless(id === 'emojinos'),
    async ({ page, show }) => {
      for (const parent of [
        { width: 240 },
        { width: 240, height: 320 },
        { width: 360, height: 240 },
        { width: 300, height: 420 },
        { width: 440, height: 280 },
        { width: 700, height: 400, display: 'grid', gridTemplateRows: '1fr' },
        { width: 500, height: 1200 },
      ]) {
        await show({ id, seed: 'a', parent });
        const { width, height } = await rootOf(page).boundingBox();
        expect([width, height]).toEqual([parent.width, parent.height ?? 360]);
        const outside = async () =>
          (await layoutOf(rootOf(page))).filter(
            ([, x, y, w, h]) => x < -1 || y < -1 || x + w > width + 1 || y + h > height + 1,
          );
        await expect.poll(outside).toEqual([]);
      }
    },
  );

  test(
    `${id} is the same under a reset, and in a right-to-left parent`,
    slowUnless(id === '2048'),
    async ({ page, show }) => {
      await show({ id, seed: 'a', parent: { width: 380 } });
      await press(page, 'Help');
      await expect(page.locator('.gh-keys')).toBeVisible();
      const plain = await layoutOf(rootOf(page));
      await restyle(page, `${RESET} body { margin: 8px } main { direction: rtl; width: 380px }`);
      await expect.poll(() => layoutOf(rootOf(page))).toEqual(plain);
    },
  );

  test(
    `${id} leaves no listener or worker behind`,
    slowUnless(id === 'dig'),
    async ({ page, show }) => {
      const devtools = await page.context().newCDPSession(page);
      const listeners = async () => {
        const lists = ['window', 'document'].map(async (expression) => {
          const { result } = await devtools.send('Runtime.evaluate', { expression });
          const found = await devtools.send('DOMDebugger.getEventListeners', {
            objectId: result.objectId,
          });
          return found.listeners.map(({ type }) => type);
        });
        return (await Promise.all(lists)).flat();
      };
      const before = await listeners();
      await show({ id, storageKey: 'test', parent: { width: 380 } });
      await expect
        .poll(() => page.workers().length)
        .toBe(['dig', 'bubble-jam'].includes(id) ? 1 : 0);
      expect(await listeners()).not.toEqual(before);
      await show();
      await expect.poll(() => page.workers().length).toBe(0);
      expect(await listeners()).toEqual(before);
    },
  );
}

for (const isBare of [false, true]) {
  test(
    `the pointer is accurate in a scaled and scrolled parent${isBare ? ', on a bare board' : ''}`,
    slowUnless(isBare),
    async ({ page, show }) => {
      const parent = { width: 600, height: 500, scale: 0.6, marginBlock: 1200 };
      await show({ id: 'emojinos', seed: 'a', isBare, parent });
      await page
        .getByRole('button', { name: 'bee', exact: true })
        .dragTo(page.locator('[data-cell="1 2"]'));
      expect(await movesOf(page)).toEqual([{ tile: '🐝', x: 1, y: 2 }]);

      await show({ id: 'bubble-jam', isBare, parent });
      await page.locator('canvas').scrollIntoViewIfNeeded();
      const { x, y, width, height } = await page.locator('.gh-jam-field').boundingBox();
      await page.mouse.click(x + width / 2 + 50, y + height / 2 - 50);
      const [{ shoot }] = await movesOf(page);
      expect(Math.abs(shoot - 3150)).toBeLessThan(15);
    },
  );

  test(
    `a read-only game takes no click${isBare ? ', on a bare board' : ''}`,
    slowUnless(!isBare),
    async ({ page, show }) => {
      for (const readOnly of [true, false]) {
        await show({ id: 'bubble-jam', isBare, readOnly, parent: { width: 600, height: 500 } });
        const { x, y } = await page.locator('.gh-jam-field').boundingBox();
        await page.mouse.click(x + 60, y + 60);
        expect(await movesOf(page)).toHaveLength(readOnly ? 0 : 1);
      }
    },
  );
}

test('colours, fonts and radii are taken from any ancestor', async ({ page, show }) => {
  await restyle(
    page,
    ':root { --gh-page: rgb(1, 2, 3); --gh-font: Georgia; --gh-emo-face: rgb(4, 5, 6) }',
  );
  await show({ id: 'emojinos', parent: { width: 380 }, style: { '--gh-radius': '3px' } });
  await expect(rootOf(page)).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('[data-cell] .gh-emo-tile').first()).toHaveCSS(
    'background-color',
    'rgb(4, 5, 6)',
  );
  const button = page.getByRole('button', { name: 'Menu' });
  await expect(button).toHaveCSS('font-family', 'Georgia');
  await expect(button).toHaveCSS('border-radius', '3px');
});

test('only the game with the focus takes keys, and the page scrolls without one', async ({
  page,
  show,
}) => {
  const embed = { id: '2048', seed: 'a', parent: { width: 300, marginBottom: 600 } };
  await show(embed, embed);
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await rootOf(page).last().getByRole('grid').click();
  await page.keyboard.press('ArrowDown');
  expect(await rootOf(page).evaluateAll((all) => all.map(({ dataset }) => dataset.moves))).toEqual([
    '0',
    '1',
  ]);
});

test('a clocked game pauses when it is scrolled out of view', async ({ page, show }) => {
  await show({ id: 'dig', autoFocus: true, parent: { width: 300, marginBottom: 3000 } });
  await page.keyboard.press('s');
  await page.evaluate(() => scrollTo(0, 2000));
  await expect(rootOf(page)).toHaveAttribute('data-state', 'paused');
  await page.keyboard.press('p');
  await expect(rootOf(page)).toHaveAttribute('data-state', 'paused');
});

test('Enter in the rule editor submits no form of the app’s', async ({ page, show }) => {
  await show({ id: 'emojinos', config: { mode: 'sandbox' }, parent: { width: 400 } });
  await page.evaluate(() => {
    const form = document.body.appendChild(document.createElement('form'));
    form.append(document.querySelector('main'), document.createElement('button'));
  });
  for (const name of ['Edit rules', 'Keep and share'])
    await page.getByRole('button', { name }).click();
  const name = page.getByLabel('Name of this set');
  await name.fill('Mine');
  await name.press('Enter');
  await expect(page.getByText(/^Mine could not be stored/)).toBeVisible();
  expect(await name.evaluate(({ form }) => form)).toBeNull();
});

test('in a dialog, the game’s own dialog closes alone, and Escape pauses before it closes', async ({
  page,
  show,
}) => {
  await show({ id: 'dig', isInDialog: true, parent: { width: 360 } });
  await press(page, 'Help');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('img', { name: /^Shaft/ })).toBeFocused();
  await page.keyboard.press('s');
  await page.keyboard.press('Escape');
  await expect(rootOf(page)).toHaveAttribute('data-state', 'paused');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Host' })).toBeHidden();
});

/** Modules that no first move needs. One import from eager code would bring the whole of one. */
const LAZY = `app-storage bot/bot bot-panel dealer gamepads help lesson looks music score-lists
  review review-panel sounds speaker trim bot/evaluate`.split(/\s+/);

test('one game brings no code of another, of the inspector or of the hub, and no lazy code at once', async () => {
  for (const game of games) {
    const files = await bundleOf(game);
    const entry = files.find(({ isEntry }) => isEntry);
    const atOnce = files
      .filter((file) => file === entry || entry.imports.includes(file.fileName))
      .flatMap(({ moduleIds }) => moduleIds);
    expect(atOnce.filter((path) => LAZY.some((name) => path.endsWith(`/${name}.js`)))).toEqual([]);

    // A worker is an asset, so this looks at the text too.
    const texts = files.map(({ fileName, code, source }) => fileName + (code ?? source));
    expect(texts.filter((text) => /weights[.-]|WebAssembly/.test(text))).toHaveLength(0);

    const modules = files.flatMap(({ moduleIds = [] }) => moduleIds);
    const forbidden = [...GAMES.filter((id) => id !== game.id), 'inspector', '@dagrejs', 'hub/src'];
    expect(modules.filter((path) => path.includes(`/${game.id}/`)).length).toBeGreaterThan(10);
    expect(modules.filter((path) => forbidden.some((name) => path.includes(`/${name}/`)))).toEqual(
      [],
    );
  }
});
