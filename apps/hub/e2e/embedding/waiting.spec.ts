import { expect } from '../hub.fixture.ts';
import { SLOW } from '../slow.ts';
import { test } from './embedding.fixture.ts';

test('the keys stay with a game through a failed read and a deal', SLOW, async ({ page, show }) => {
  await show();
  await page.evaluate(() => {
    const ask = () => new Promise((resolve, reject) => (globalThis.asked = { resolve, reject }));
    const storage = { getItem: ask, setItem: () => undefined };
    const parent = { width: 400, height: 600 };
    globalThis.show({
      id: '2048',
      parent,
      autoFocus: true,
      tutorial: false,
      storage,
      onNewGame: ask,
    });
  });
  async function answer(how, value) {
    await page.waitForFunction(() => globalThis.asked);
    await page.evaluate(
      ([name, given]) => {
        globalThis.asked[name](given);
        globalThis.asked = undefined;
      },
      [how, value],
    );
  }
  const game = page.locator('[data-game]');
  async function expectToPlay() {
    await expect(page.getByRole('grid')).toBeFocused();
    await page.keyboard.press('ArrowLeft');
    await expect(game).toHaveAttribute('data-moves', '1');
  }

  await expect(page.getByRole('grid')).toBeHidden();
  await answer('reject', 'Down.');
  await expect(page.getByRole('button', { name: 'Try again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await answer('resolve', null);
  await answer('resolve', 'a');
  await expectToPlay();

  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'New game' }).click();
  await expect(game).toHaveAttribute('data-state', 'loading');
  await answer('resolve', 'a');
  await expect(game).toHaveAttribute('data-moves', '0');
  await expectToPlay();
});
