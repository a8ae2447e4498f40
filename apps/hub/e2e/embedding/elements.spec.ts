import { readFileSync } from 'node:fs';
import { HUB } from '../host.ts';
import { expect } from '../hub.fixture.ts';
import { press } from '../press.fixture.ts';
import { SLOW } from '../slow.ts';
import { test } from './elements.fixture.ts';

const SCRIPT = '<script type="module" src="/games/elements.js"></script>';
const STRICT = { 'Content-Security-Policy': "default-src 'self'" };

test('the plain page in the docs is played to its end', async ({ page, game, openPlain }) => {
  const [, html] = /```html\n(.*?)```/s.exec(readFileSync(`${HUB}/../../docs/elements.md`, 'utf8'));
  const fetched = await openPlain(html);
  await expect(page.getByRole('button', { name: 'Menü' })).toBeVisible();
  await game.grid.focus();
  const end = page.getByText(/^\d+ Treuepunkte$/);
  await expect(async () => {
    for (const way of ['Left', 'Down', 'Right', 'Down', 'Up']) {
      if (!(await page.locator('.gh-end').isVisible())) await page.keyboard.press(`Arrow${way}`);
    }
    await expect(end).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await expect(page.locator('.gh-undo')).toHaveCount(0);

  const code = fetched
    .filter((path) => path.startsWith('/games/'))
    .map((path) => readFileSync(`${HUB}/node_modules/@games/react/dist/browser/${path.slice(7)}`))
    .join();
  expect(code).toContain('Neues Spiel');
  for (const other of ['Nueva partida', 'No way down', 'Tap the teapot', 'Score with chains'])
    expect(code.includes(other), other).toBe(false);
});

for (const id of ['2048', 'dig', 'bubble-jam', 'emojinos']) {
  test(
    `<game-${id}> has its styles and workers under a strict policy`,
    SLOW,
    async ({ page, game, openPlain }) => {
      await openPlain(`<game-${id} seed="a"></game-${id}><iframe></iframe>${SCRIPT}`, STRICT);
      await page.evaluate(() => document.body.style.setProperty('--gh-ink', 'rgb(1, 2, 3)'));
      await expect(game.root).toHaveCSS('color', 'rgb(1, 2, 3)');
      await press(page, 'Watch');
      await press(page, 'Use Watch');
      await expect(game.root).not.toHaveAttribute('data-moves', '0');
      const workers = id === 'dig' || id === 'bubble-jam' ? ['bot', 'renderer'] : ['bot'];
      const names = () => page.workers().map((worker) => /(\w+)\.worker/.exec(worker.url())[1]);
      expect(names().sort()).toEqual(workers);

      const element = await page.locator(`game-${id}`).elementHandle();
      await element.evaluate((each) => each.remove());
      await expect.poll(names).toEqual([]);
      await element.evaluate((each) => frames[0].document.body.append(each));
      const moved = page.frameLocator('iframe').locator('[data-game]');
      await expect(moved).toHaveCSS('container-type', 'inline-size');
      await expect(moved).not.toHaveAttribute('data-moves', '0');
    },
  );
}

test(
  'a feature that is off has none of its code fetched',
  SLOW,
  async ({ page, game, openPlain }) => {
    const controls = '{"undo":false,"hint":false,"watch":false,"newGame":false,"modes":false}';
    const fetched = await openPlain(
      `<game-emojinos seed="a" auto-focus controls='${controls}'></game-emojinos>${SCRIPT}`,
    );
    await expect(game.root).toHaveAttribute('data-state', 'idle');
    for (const key of ['ArrowUp', 'Enter', 'h', 'u']) await page.keyboard.press(key);
    await game.expectMoves(1);
    await press(page, 'Help');
    await expect(page.getByText('Place it', { exact: true })).toBeVisible();
    expect(fetched.filter((path) => /bot|picker/.test(path))).toEqual([]);
  },
);

test('a game or a language that does not arrive is told of', SLOW, async ({ page, openPlain }) => {
  const listen = `<script>errors = []; addEventListener('game-error', (e) => errors.push(e.detail.message))</script>`;
  await openPlain(
    `${listen}<game-2048 lang="de"></game-2048><game-dig></game-dig>${SCRIPT}`,
    {},
    ({ url }, response, next) =>
      /\/(de-|dig-game)/.test(url) ? response.writeHead(503).end() : next(),
  );
  await expect(page.getByRole('alert')).toHaveText('<game-dig> did not load.');
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  expect(await page.evaluate(() => globalThis.errors.sort())).toEqual([
    '<game-dig> did not load.',
    'The language "de" did not load, so the game is in English.',
  ]);
});
