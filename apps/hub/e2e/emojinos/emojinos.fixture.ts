import { expect, test as base } from '../hub.fixture.ts';
import { fragmentFor } from '../link.ts';
import { press } from '../press.fixture.ts';

export { expect };

/** Rain at 2, 0 makes a rainbow, which ripens two saplings. */
export const TWO_STEPS = { mode: 'sandbox', board: '🔥 🌱 . 🌱\n. . 🌱 .' };

export const test = base.extend({
  garden({ page, game }, use) {
    const cell = (x, y) => page.locator(`[data-cell="${x} ${y}"]`);
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
    return use({
      ...game,
      cell,
      button,
      /** A garden with 🐝 🌱 🌧️ 🐇 🌱 in hand, and a sapling at 0, 2. */
      openGarden: () => game.open('emojinos/?seed=a'),
      openOn: (config, query = '') => game.open(`emojinos/${query}${fragmentFor(config)}`),
      litRule: page.getByRole('list', { name: 'Rules' }).locator('[aria-current]'),
      async middleOf(locator) {
        const { x, y, width, height } = await locator.boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      },
      async press(...names) {
        for (const name of names) await press(page, name, typeof name === 'string');
      },
    });
  },
});
