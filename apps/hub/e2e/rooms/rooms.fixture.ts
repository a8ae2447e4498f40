import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../../../scores/e2e/server.ts';
import { expect, test as base } from '../hub.fixture.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** What a test does and sees as one member of a room. */
export function member(page, name) {
  const root = page.locator('[data-game]');
  const it = {
    page,
    name,
    root,
    /** Makes a room from a game's page, and returns its link. */
    async make(address) {
      await page.goto(address);
      await expect(root).toHaveAttribute('data-state', 'idle');
      await it.press('Play together');
      await expect(page).toHaveURL(/\/\?room=\w{6}$/);
      return page.url();
    },
    /** Presses a button on the page, or else in the game's menu. */
    async press(label) {
      if (!(await button(page, label).isVisible())) await button(page, 'Menu').click();
      await button(page, label).last().click();
    },
    async ready() {
      await page.getByLabel('Name').fill(name);
      await page.getByRole('button', { name: /^(Ready|Rematch)$/ }).click();
    },
    expectPhase: (phase) => expect(page.locator('.hub-room')).toHaveAttribute('data-phase', phase),
    expectPlaying: () => expect(page.locator('.hub-room[data-playing]')).toBeVisible(),
    expectMoves: (count) => expect(root).toHaveAttribute('data-moves', String(count)),
    expectResults: () => expect(page.getByRole('list', { name: 'Results' })).toBeVisible(),
    moves: async () => Number(await root.getAttribute('data-moves')),
    /** Plays so many moves of 2048. */
    async slide(count) {
      const end = (await it.moves()) + count;
      for (let key = 0; (await it.moves()) < end; key++) await page.keyboard.press('asdw'[key % 4]);
    },
    board: async () => (await page.getByRole('gridcell').allTextContents()).map(Number),
    /** Waits until this page has all of another's game of 2048, which the server then has stored. */
    async expectToSee(other) {
      const small = page.locator('.hub-race li', { hasText: other.name }).locator('canvas');
      await expect(other.root).toHaveAttribute('data-state', 'idle');
      await expect(async () => {
        expect(await small.getAttribute('data-cells')).toBe((await other.board()).join());
      }).toPass({ timeout: 30_000 });
    },
    /** Places a tile of Emojinos, on the player's turn. */
    async place() {
      const before = await it.moves();
      await page.locator('[data-offer=open]').first().click({ force: true });
      await it.expectMoves(before + 1);
    },
  };
  return it;
}

/** A server that can be stopped and started again on the same data. */
export async function startRoomServer(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'game-hub-rooms-'));
  const start = (more) => startServer({ DATA_DIR: folder, RACE_SECONDS: '600', ...env, ...more });
  let running = await start();
  return {
    url: running.url,
    stop: (signal) => running.stop(signal),
    async restart() {
      running = await start({ PORT: new URL(running.url).port });
    },
    async remove() {
      await running.stop('SIGKILL');
      rmSync(folder, { recursive: true });
    },
  };
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies
  async server({}, use) {
    const server = await startRoomServer();
    await use(server);
    await server.remove();
  },
  /** Opens a browser of its own for a member. An uncaught error in it fails the test. */
  async arrive({ browser }, use) {
    const [contexts, errors] = [[], []];
    await use(async (name, link, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      const page = await context.newPage();
      if (link) await page.goto(link);
      return member(page, name);
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
