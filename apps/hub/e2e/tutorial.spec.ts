import { expectAccessible } from './axe.fixture.ts';
import { expect, PHONE, test } from './hub.fixture.ts';

test.use({ ...PHONE, isNewcomer: true });

test('two taps win the first puzzle, with its rule shown beside the tiles', async ({
  page,
  game,
}) => {
  const tutorial = page.getByRole('group', { name: 'Tutorial' });
  const cell = page.locator('[data-cell="2 1"]');
  await game.open('emojinos/?mode=puzzle&level=1');
  await expect(tutorial).toContainText('Goal: grow a 🌻');
  await expect(page.getByRole('list', { name: 'Rules' }).getByRole('listitem')).toHaveCount(1);
  const board = await game.grid.boundingBox();

  await cell.tap();
  await expect(tutorial).toContainText('Tap again');
  const [rule, tile] = [
    await page.locator('.gh-emo-large').boundingBox(),
    await cell.boundingBox(),
  ];
  expect(rule.y + rule.height).toBeLessThanOrEqual(tile.y);
  await expectAccessible(tutorial);

  await cell.tap();
  await page.getByRole('button', { name: 'Next level' }).tap();
  await expect(tutorial).toContainText('Grow two 🌻');
  await page.getByRole('button', { name: 'Skip tutorial' }).tap();
  await expect(tutorial).toBeHidden();
  expect(await game.grid.boundingBox()).toEqual(board);
});

test('a ring lies on each of the two tiles that would join', async ({ page, game }) => {
  await game.open('2048/?seed=a');
  await page.keyboard.press('ArrowUp');
  await page.locator('[data-step="join"]').waitFor();
  await page.keyboard.press('ArrowRight');
  const rings = page.locator('.gh-tutorial-marks i');
  await expect(rings).toHaveCount(2);
  const cells = page.getByRole('gridcell');
  for (const [ring, cell] of [3, 15].entries()) {
    const [mark, tile] = [await rings.nth(ring).boundingBox(), await cells.nth(cell).boundingBox()];
    for (const side of ['x', 'y', 'width']) expect(mark[side]).toBeCloseTo(tile[side], 0);
  }
});
