import { rules } from '@games/2048';
import { expect, OPEN_BOARD, PHONE, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';

const makeScrollable = (page) => page.addStyleTag({ content: 'body { padding-bottom: 2000px }' });
const scrolled = (page) => page.evaluate(() => scrollY);

test('a whole game is played by keyboard, with no click, as the rules say', async ({
  page,
  game,
}) => {
  await game.open('2048/?seed=whole');
  await makeScrollable(page);
  const keys = { left: 'a', down: 'ArrowDown', right: 'd', up: 'ArrowUp' };
  let state = rules.start(rules.parseConfig({}), 'whole');
  for (let turn = 0; rules.status(state) === 'playing'; turn++) {
    const move = Object.keys(keys)[turn % 4];
    await page.keyboard.press(keys[move]);
    state = rules.play(state, move)?.state ?? state;
  }
  await expect(page.getByRole('dialog', { name: 'Game over' })).toBeVisible();
  expect(await game.board()).toBe(rules.draw(state));
  await page.keyboard.press('ArrowDown');
  await game.atRest();
  expect(await scrolled(page)).toBe(0);

  await page.keyboard.press('Enter');
  await game.expectMoves(0);
  await expect(game.grid).toBeFocused();
});

test('keys still play after a click beside the game', async ({ page, game }) => {
  await game.openOn({ board: OPEN_BOARD });
  await page.getByRole('banner').click({ position: { x: 400, y: 10 } });
  await page.keyboard.press('w');
  await game.expectMoves(1);
});

test('Space after New game does not press it again', async ({ page, game }) => {
  await game.open();
  await press(page, 'New game');
  for (const key of 'asdw') await page.keyboard.press(key);
  await page.keyboard.press('Space');
  await expect(game.root).not.toHaveAttribute('data-moves', '0');
});

for (const key of ['Enter', 'Space']) {
  test(
    `${key}, held as the game ends, does not dismiss the end screen`,
    slowUnless(key === 'Enter'),
    async ({ page, game }) => {
      await game.openOn({ board: '128 128 .\n. . .\n. . .' });
      await page.keyboard.down(key);
      await page.keyboard.press('a');
      await expect(page.getByRole('button', { name: 'Keep going' })).toBeFocused();
      await page.keyboard.down(key);
      await page.keyboard.up(key);
      await game.expectMoves(1);
      await page.keyboard.press(key);
      await game.expectMoves(2);
    },
  );
}

test('a dialog opens, works and closes by keyboard', async ({ page, game }) => {
  await game.open();
  await page.getByRole('button', { name: 'Board size' }).press('Enter');
  await page.getByRole('button', { name: '5×5' }).press('Enter');
  await expect(page.getByRole('gridcell')).toHaveCount(25);
  await expect(game.grid).toBeFocused();
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Help' }).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(game.grid).toBeFocused();
});

test('a mouse drag is one move, and a click is none', async ({ page, game }) => {
  await game.openOn({ board: OPEN_BOARD });
  const { x, y } = await game.centre();
  await page.mouse.click(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 250, { steps: 20 });
  await page.mouse.up();
  await game.expectSaid('Moved down');
  await game.expectMoves(1);
});

test('a two-finger swipe is one move, however long its inertia', async ({ page, game }) => {
  await game.openOn({ board: OPEN_BOARD });
  await makeScrollable(page);
  const devtools = await page.context().newCDPSession(page);
  const wheel = { type: 'mouseWheel', ...(await game.centre()), deltaX: 0 };
  // The events carry their own times, so a slow computer puts no gap between them.
  const start = Date.now() / 1000;
  for (let frame = 0; frame < 90; frame++) {
    const deltaY = Math.ceil(80 * 0.95 ** frame);
    await devtools.send('Input.dispatchMouseEvent', {
      ...wheel,
      deltaY,
      timestamp: start + frame / 60,
    });
  }
  await game.expectSaid('Moved up');
  await game.expectMoves(1);
  expect(await scrolled(page)).toBe(0);
});

test('in trackpad mode a flick plays with no click, until the lock ends', async ({
  page,
  game,
}) => {
  await game.openOn({ board: OPEN_BOARD });
  const reminder = page.getByText('Flick one finger to move.');
  // With a real pointer over the page, the lock would report its place as a movement.
  await page.keyboard.press('m');
  await page.getByRole('button', { name: 'Trackpad mode' }).press('Enter');
  await expect(reminder).toBeVisible();
  // A locked pointer reports movement, which the browser's test protocol cannot send.
  const flick = (movementX) =>
    page.locator('.gh-surface').evaluate((surface, movementX) => {
      for (let step = 0; step < 8; step++)
        surface.dispatchEvent(new MouseEvent('mousemove', { movementX }));
    }, movementX);
  await flick(15);
  await game.expectSaid('Moved right');
  await game.expectMoves(1);

  await page.keyboard.press('Escape');
  await expect(reminder).toBeHidden();
  await flick(-15);
  await game.expectMoves(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe plays and never scrolls, on the board or beside it', async ({ page, game }) => {
    await game.openOn({ board: OPEN_BOARD });
    await makeScrollable(page);
    const devtools = await page.context().newCDPSession(page);
    async function swipeUp({ x, y }) {
      const touch = (type, touchPoints) =>
        devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', [{ x, y }]);
      for (let step = 1; step <= 8; step++) await touch('touchMove', [{ x, y: y - step * 10 }]);
      await touch('touchEnd', []);
    }
    await swipeUp(await game.centre());
    await game.expectSaid('Moved up');
    expect(await scrolled(page)).toBe(0);

    await page.keyboard.press('s');
    await swipeUp({ x: 180, y: 625 });
    await game.expectMoves(3);
    expect(await scrolled(page)).toBe(0);
  });

  test('a tap straight after a flick counts', async ({ page, game }) => {
    await game.openOn({ board: OPEN_BOARD });
    const devtools = await page.context().newCDPSession(page);
    const menu = await page.getByRole('button', { name: 'Menu' }).boundingBox();
    const { x, y } = await game.centre();
    const began = Date.now() / 1000;
    const touch = (type, after, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: began + after / 1000,
      });
    await touch('touchStart', 0, { x, y });
    for (let step = 1; step <= 6; step++)
      await touch('touchMove', step * 10, { x, y: y - step * 25 });
    await touch('touchEnd', 65);
    await touch('touchStart', 200, { x: menu.x + 10, y: menu.y + 10 });
    await touch('touchEnd', 240);
    await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
  });
});
