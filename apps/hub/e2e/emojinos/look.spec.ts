import { expectAccessible } from '../axe.fixture.ts';
import { LAPTOP, PHONE, SIDEWAYS } from '../hub.fixture.ts';
import { holdAnimations } from '../motion.fixture.ts';
import { SLOW, slowUnless } from '../slow.ts';
import { expect, test, TWO_STEPS } from './emojinos.fixture.ts';

for (const [colorScheme, device] of [
  ['light', LAPTOP],
  ['dark', LAPTOP],
  ['light', PHONE],
]) {
  test.describe(`${colorScheme}, ${device.viewport.width} px wide`, SLOW, () => {
    test.use({ ...device, colorScheme, contextOptions: { reducedMotion: 'reduce' } });

    test('axe finds no violation in any mode', async ({ page, garden }) => {
      test.slow();
      await garden.openGarden();
      await garden.press('rain');
      for (const key of 'waa') await page.keyboard.press(key);
      for (const key of ['Enter', 'x', 'n', 'n']) await page.keyboard.press(key);
      await expectAccessible(garden.grid);
      await garden.press('Modes', 'Puzzles');
      await expectAccessible(page.getByRole('dialog'));
      await garden.press(/^Level 3,/, 'Hint');
      await expect(page.getByText(/^The bot would/)).toBeVisible();
      await page.keyboard.press('Enter');
      await expectAccessible(page.getByRole('dialog', { name: 'Solved!' }));
      await garden.press('Modes', 'Duel', 'Two players', 'Help');
      await expectAccessible(page.getByRole('dialog'));
      await garden.press(
        'Close',
        'Modes',
        'Sandbox',
        'Paint',
        'Edit rules',
        'Add a rule',
        /^When, cell 1/,
      );
      await expectAccessible(garden.button('red blank'));
      await garden.press('Text');
      await page.getByRole('textbox').fill('🌱 -> oops');
      await expectAccessible(page.getByRole('list', { name: 'Errors' }));
      await garden.press('Keep and share', 'Done', 'Share');
      await expectAccessible(page.getByLabel('Link'));
    });
  });
}

for (const [name, device] of Object.entries({ PHONE, SIDEWAYS, LAPTOP })) {
  test.describe(name.toLowerCase(), slowUnless(device === PHONE), () => {
    test.use(device);

    test('each mode fits with no scrolling, and the board never moves', async ({
      page,
      garden,
    }) => {
      await garden.openGarden();
      const stage = page.locator('.gh-stage');
      const box = await stage.boundingBox();
      expect(box.width).toBeGreaterThan(Math.min(...Object.values(device.viewport)) * 0.7);
      const parts = page.locator('.gh-frame > :visible, .gh-button:visible, .gh-emo-goal i');

      for (const mode of [
        ['Puzzles', /^Level 28,/],
        ['Duel', 'Two players'],
        ['Sandbox'],
        ['Garden'],
      ]) {
        await garden.press('Modes', ...mode);
        for (const key of ['w', 'Enter']) await page.keyboard.press(key);
        expect(await stage.boundingBox()).toEqual(box);
        // The chain's buttons come and go while it plays.
        await expect(garden.root).not.toHaveAttribute('data-state', 'animating');
        for (const part of await parts.all()) await expect(part).toBeInViewport({ ratio: 0.99 });
        const size = await page
          .locator('html')
          .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
        expect(size).toEqual(Object.values(device.viewport));
      }
    });
  });
}

test.describe('the Garden on a phone', () => {
  test.use(PHONE);

  test('shows its goals, and the first tap of a visit previews a chain', async ({
    page,
    garden,
  }) => {
    await garden.openOn({ board: '. 🌱 🐝' }, '?seed=a');
    for (const name of [/^Order: make 2 honey/, 'Bronze medal at 100'])
      await expect(page.getByRole('img', { name })).toBeInViewport({ ratio: 1 });
    await garden.button('rain').first().tap();
    await expect(garden.cell(0, 0)).toHaveAttribute('data-sparks', '2');
    await garden.cell(0, 0).tap();
    await expect(page.locator('.gh-hint')).toHaveText('2 steps 🌻🍯+5 · +1 tile');
  });
});

test.describe('the rules on a phone', () => {
  test.use(PHONE);

  test('the held tile’s come first, and a tap opens them all', async ({ page, garden }) => {
    await garden.openGarden();
    await garden.press('rabbit');
    const related = page.locator('.gh-emo-rules [data-related]');
    await expect(related).toHaveCount(2);
    for (const rule of await related.all()) await expect(rule).toBeInViewport({ ratio: 1 });
    await garden.press('All rules');
    await expect(page.getByRole('dialog', { name: 'Rules' }).getByRole('listitem')).toHaveCount(14);
  });

  test('a puzzle with few has them all in view', async ({ page, garden }) => {
    await garden.openGarden();
    for (const level of [24, 25]) {
      await garden.press('Modes', 'Puzzles', new RegExp(`^Level ${level},`));
      await expect(page.locator('.gh-title')).toContainText(`Puzzle ${level} `);
      for (const rule of await page.locator('.gh-emo-rules li').all())
        await expect(rule).toBeInViewport({ ratio: 1 });
    }
  });
});

test.describe('motion', () => {
  test.beforeEach(holdAnimations);

  const STEP = { rules: '🟥 🌪️ 🌱 . . -> . . 🌻 🟥 🐝', board: '🍇 . 🌱' };

  async function stepOnce(page, garden) {
    await garden.openOn(STEP);
    await garden.cell(1, 0).click();
    for (const key of 'xnn') await page.keyboard.press(key);
    await expect(garden.cell(3, 0)).toHaveAccessibleName('grapes');
  }

  test('a moved tile travels, a removed one shrinks, and a changed one flips', async ({
    page,
    garden,
  }) => {
    await stepOnce(page, garden);
    // The code that animates may come after the step.
    await expect(page.locator('[data-leaving]')).toHaveCount(2);
    const moments = await page.locator('.gh-emo-board').evaluate((board) =>
      [0, 140, 400].map((time) => {
        for (const animation of window.played) {
          animation.currentTime = animation.effect.target.matches('.gh-emo-tile') ? time : 400;
        }
        const origin = board.querySelector('[data-cell="1 0"]').getBoundingClientRect();
        const tiles = board.querySelectorAll(':is([data-cell], [data-leaving]) > *');
        return [...tiles].flatMap((tile) => {
          const { x, width, height } = tile.getBoundingClientRect();
          const column = Math.floor((x + width / 2 - origin.x) / origin.width) + 1;
          const pose = width < height / 2 ? ' on edge' : width < origin.width * 0.8 ? ' small' : '';
          return width < 1 ? [] : `${tile.textContent} ${column}${pose}`;
        });
      }),
    );
    expect(moments.map((tiles) => tiles.sort())).toEqual([
      ['🌪️ 1', '🌱 2', '🍇 0'],
      ['🌪️ 1 small', '🌱 2 on edge', '🍇 1', '🐝 4 small'],
      ['🌻 2', '🍇 3', '🐝 4'],
    ]);
  });

  test('reduced motion covers the chain, the hand and the view', async ({ page, garden }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await stepOnce(page, garden);
    await garden.press('Zoom out');
    expect(await page.evaluate(() => window.played.length)).toBe(0);
    await expect(page.locator('.gh-emo-rules ol')).toHaveCSS('scroll-behavior', 'auto');
  });
});

test('the first frame after a click has the placed tile, and none of the result', async ({
  page,
  garden,
}) => {
  await garden.openOn(TWO_STEPS);
  await garden.press('rain');
  await garden.grid.evaluate((grid) => {
    window.firstFrame = new Promise((resolve) => {
      addEventListener('pointerup', () => requestAnimationFrame(() => resolve(grid.textContent)));
    });
  });
  await garden.cell(2, 0).click();
  expect(await page.evaluate(() => window.firstFrame)).toBe('🔥🌱🌧️🌱🌱');
});

test('each mark on a cell has a shape of its own, besides its colour', async ({ page, garden }) => {
  const shapes = [];
  async function note(selector) {
    const shape = await page
      .locator(selector)
      .first()
      .evaluate((mark) =>
        [getComputedStyle(mark).borderStyle, getComputedStyle(mark, '::after').clipPath].join(),
      );
    shapes.push(shape);
  }
  await garden.openOn(TWO_STEPS);
  await garden.press('rain');
  await note('[data-offer]:not([data-offer="fires"])');
  await note('[data-offer="fires"]');
  await garden.cell(0, 0).click();
  await note('.gh-emo-refused');
  await garden.cell(2, 0).hover();
  await note('[data-lit="preview"]');
  await garden.cell(2, 0).click();
  for (const key of 'xn') await page.keyboard.press(key);
  await note('[data-lit="matched"]');
  await page.keyboard.press('x');
  await garden.button(/^Step ?1/).hover();
  await note('[data-lit="pointed"]');
  expect(new Set(shapes).size).toBe(6);
});

test('no control of the tile editor is cut off', async ({ page, garden }) => {
  await garden.openOn(TWO_STEPS);
  await garden.press('Edit rules', /^2 fire/);
  for (const width of [1280, 1000, 320]) {
    await page.setViewportSize({ width, height: 800 });
    const overflow = await page
      .locator('.gh-emo-editor')
      .evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    expect(overflow, `at ${width} px`).toBe(0);
  }
});
