import { test as base, expect } from '@playwright/test';
import { hostHub } from './host.ts';

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const LAPTOP = { viewport: { width: 1440, height: 900 } };

/** One tile in the middle, so that the first slide is legal whichever way it goes. */
export const OPEN_BOARD = '. . . . .\n. . . . .\n. . 64 . .\n. . . . .\n. . . . .';

function gamePage(page) {
  const root = page.locator('[data-game]');
  const grid = page.getByRole('grid');
  return {
    root,
    grid,
    async open(address = '2048/') {
      await page.goto(address);
      await expect(root).toHaveAttribute('data-state', /idle|game-over/);
    },
    /** Opens the page on a saved game with this config. */
    async openOn(config) {
      const record = {
        format: 1,
        game: '2048',
        version: 1,
        config,
        seed: 'e2e',
        moves: [],
        ticks: 0,
      };
      const save = { format: 1, savedAt: 0, game: { record, undone: [] }, abandoned: null };
      await page.goto('icon.svg');
      await page.evaluate(
        (text) => localStorage.setItem('game-hub:save:2048', text),
        JSON.stringify(save),
      );
      await this.open();
    },
    expectMoves: (count) => expect(root).toHaveAttribute('data-moves', String(count)),
    expectSaid: (text) => expect(page.getByRole('status')).toContainText(text),
    atRest: () => page.waitForFunction(() => document.getAnimations().length === 0),
    board: () =>
      grid.evaluate((element) =>
        [...element.children]
          .map((row) => [...row.children].map((cell) => cell.textContent || '.').join(' '))
          .join('\n'),
      ),
    async centre() {
      const { x, y, width, height } = await grid.boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
  };
}

/** Runs in the page, and says yes to the question before the first Undo, Hint or Watch. */
function acceptHelp() {
  addEventListener('focusin', ({ target }) => {
    const yes = target.closest?.('.gh-sheet')?.querySelector('.gh-primary');
    if (/^Use (Undo|Hint|Watch)$/.test(yes?.textContent)) queueMicrotask(() => yes.click());
  });
}

/** Runs in the page. Each tutorial reads as skipped, and storage holds nothing more for that. */
function skipTutorials() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const skipped = key.endsWith(':tutorial') ? '{"format":1,"finished":["*"]}' : null;
    return getItem.call(this, key) ?? skipped;
  };
}

export const test = base.extend({
  isNewcomer: [false, { option: true }],
  acceptsHelp: [true, { option: true }],
  hub: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
    async ({}, use) => {
      const hub = await hostHub();
      await use(hub);
      await hub.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ hub }, use) => use(hub.url),
  // Every test also fails on an uncaught error, or on a request to another site.
  async page({ page, acceptsHelp, isNewcomer }, use) {
    if (!isNewcomer) await page.context().addInitScript(skipTutorials);
    if (acceptsHelp) await page.context().addInitScript(acceptHelp);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') errors.push(request.url());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
  game: ({ page }, use) => use(gamePage(page)),
});
