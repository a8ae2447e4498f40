import { PHONE } from '../hub.fixture.ts';
import { expect, test, TWO_STEPS } from './emojinos.fixture.ts';

test('a mouse previews by hovering, and places with a click', async ({ garden }) => {
  await garden.openGarden();
  await garden.press('rain');
  await garden.cell(0, 1).hover();
  await expect(garden.litRule).toContainText('Rain grows a sapling');
  await garden.cell(0, 1).click();
  await expect(garden.cell(0, 2)).toHaveAccessibleName('sunflower');
});

test('a tile is dragged from the hand, and one dropped elsewhere stays', async ({
  page,
  garden,
}) => {
  await garden.openGarden();
  await garden.button('rain').dragTo(page.getByRole('list', { name: 'Rules' }));
  await garden.expectMoves(0);
  await garden.button('rain').dragTo(garden.cell(0, 1));
  await expect(garden.cell(0, 2)).toHaveAccessibleName('sunflower');
});

test('after a button, Space places a tile and does not press it again', async ({
  page,
  garden,
}) => {
  await garden.openGarden();
  await garden.press('New game');
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  await garden.expectMoves(1);
});

test('the sandbox pans and zooms, and the cell under the mouse is still the one played', async ({
  page,
  garden,
}) => {
  await garden.openOn(TWO_STEPS);
  const before = await garden.cell(0, 0).boundingBox();
  const { x, y } = await garden.middleOf(garden.cell(0, 0));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 90, { steps: 4 });
  await page.mouse.up();
  await expect
    .poll(async () => (await garden.cell(0, 0).boundingBox()).y)
    .toBeCloseTo(before.y + 90, 0);
  await page.mouse.wheel(0, 400);
  await expect
    .poll(async () => (await garden.cell(0, 0).boundingBox()).width)
    .toBeCloseTo(before.width / 2, 0);
  await garden.expectMoves(0);
  await garden.press('grapes');
  await garden.cell(-1, 0).click();
  await expect(garden.cell(-1, 0)).toHaveAccessibleName('grapes');
});

test('the view follows a tile that flies off', async ({ garden }) => {
  await garden.openOn({ rules: 'right 🚀 . . . . . . . -> . . . . . . . 🚀', board: '🪨' });
  await garden.cell(1, 0).click();
  for (let step = 0; step < 4; step++) await garden.press('Step');
  await garden.atRest();
  await expect(garden.grid.getByRole('gridcell', { name: '🚀' })).toBeInViewport({ ratio: 0.99 });
});

test('a painted stroke stays under the mouse as the board grows leftward', async ({
  page,
  garden,
}) => {
  await garden.openOn({ rules: '🪨 -> .', board: '🌱' });
  await garden.press('Paint');
  const { width } = await garden.cell(0, 0).boundingBox();
  const { x, y } = await garden.middleOf(garden.cell(0, 0));
  await page.mouse.move(x - width, y);
  await page.mouse.down();
  await page.mouse.move(x - 3 * width, y);
  await page.mouse.up();
  await expect(garden.grid).toHaveText('🪨🪨🪨🌱');
  expect((await garden.middleOf(garden.cell(3, 0))).x).toBeCloseTo(x, 0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  async function touch(page, ...moments) {
    const cdp = await page.context().newCDPSession(page);
    for (const [index, touchPoints] of [...moments, []].entries()) {
      const type = index === 0 ? 'touchStart' : touchPoints[0] ? 'touchMove' : 'touchEnd';
      await cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
  }

  test('the first tap previews, and the second places', async ({ garden }) => {
    await garden.openGarden();
    await garden.button('rain').tap();
    await garden.cell(0, 1).tap();
    await expect(garden.litRule).toBeInViewport({ ratio: 0.95 });
    await garden.expectMoves(0);
    await garden.cell(0, 1).tap();
    await expect(garden.cell(0, 2)).toHaveAccessibleName('sunflower');
  });

  test('a finger drags a tile to the board', async ({ page, garden }) => {
    await garden.openGarden();
    const from = await garden.middleOf(garden.button('rain'));
    await touch(
      page,
      [from],
      [{ ...from, y: from.y - 40 }],
      [await garden.middleOf(garden.cell(0, 1))],
    );
    await expect(garden.cell(0, 2)).toHaveAccessibleName('sunflower');
  });

  test('two fingers zoom the sandbox, and place nothing', async ({ page, garden }) => {
    await garden.openOn(TWO_STEPS);
    const { width } = await garden.cell(1, 0).boundingBox();
    const { x, y } = await garden.middleOf(garden.cell(2, 0));
    const apart = (gap) => [-1, 1].map((side, id) => ({ id, x: x + side * gap, y }));
    await touch(page, apart(80), apart(60), apart(40));
    await expect
      .poll(async () => (await garden.cell(1, 0).boundingBox()).width)
      .toBeLessThan(width * 0.6);
    await garden.expectMoves(0);
  });
});
