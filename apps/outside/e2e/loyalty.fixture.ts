// Plays the loyalty page of examples/next. The backend is the example's own, held up or cut off here.
import { expect, inNode, test } from './apps.fixture.ts';

/** A module for Node. It prints the record of the bot's win on the seed in its argument. */
const winnerModule = (scope) => `
  import { rules } from '${scope}/2048';
  import { bot } from '${scope}/2048/bot';
  const [seed, config, moves] = [process.argv[2], { size: 4, goal: 256 }, []];
  for (let state = rules.start(config, seed); rules.status(state) === 'playing'; ) {
    moves.push([0, bot(state)]);
    ({ state } = rules.play(state, moves.at(-1)[1]));
  }
  console.log(JSON.stringify({ format: 1, game: '2048', version: 1, config, seed, moves, ticks: 0 }));`;

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' };

/** Takes over the requests of one method to one route. Each waits until it is passed on or failed. */
async function intercept(page, method, path) {
  const held = [];
  const pattern = `**/api/${path}*`;
  const hold = (route) =>
    route.request().method() === method ? held.push(route) : route.fallback();
  await page.route(pattern, hold);
  return {
    held,
    async next() {
      await expect.poll(() => held.length).toBeGreaterThan(0);
      return held.shift();
    },
    async end() {
      await page.unroute(pattern, hold);
    },
  };
}

/** `app` is the example's folder, where the packages are installed under `scope`. */
export async function playForVoucher(page, url, { app, scope }) {
  const winOn = (seed) => JSON.parse(inNode(app, winnerModule(scope), seed));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const game = page.locator('[data-game="2048"]');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const vouchers = page.getByRole('region', { name: 'Deine Gutscheine' }).getByRole('code');
  const claim = async (data) => (await page.request.post(`${url}api/voucher`, { data })).json();
  const nextSeed = () => page.waitForResponse('**/api/deal').then((answer) => answer.json());
  const stored = async () => (await page.request.get(`${url}api/save?name=a:2048`)).json();

  let win;
  async function playTo(count) {
    await expect(game).toHaveAttribute('data-state', 'idle');
    const from = Number(await game.getAttribute('data-moves'));
    await game.locator('.gh-surface [tabindex]').focus();
    for (const [, move] of win.moves.slice(from, count)) await page.keyboard.press(KEYS[move]);
    await expect(game).toHaveAttribute('data-moves', String(count));
    await expect(game).not.toHaveAttribute('data-state', 'animating');
  }

  await test.step('a player signs in, and is dealt a German game with no help', async () => {
    await page.goto(url);
    expect((await page.request.post(`${url}api/deal`)).status()).toBe(401);
    const seed = nextSeed();
    await button('Konto A').click();
    win = winOn(await seed);
    await playTo(2);
    await page.keyboard.press('Control+z');
    await button('Menü').click();
    await expect(button('Hilfe')).toBeVisible();
    await expect(button(/Rückgängig|Tipp|Zusehen/)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(game).toHaveAttribute('data-moves', '2');
  });

  await test.step('a slow backend gets one write at a time, and ends with the latest', async () => {
    const writes = await intercept(page, 'PUT', 'save');
    await playTo(3);
    const first = await writes.next();
    await playTo(8);
    await playTo(12);
    expect(writes.held).toEqual([]);
    await first.continue();
    const last = await writes.next();
    await last.continue();
    await expect.poll(stored).toBe(last.request().postData());
    await writes.end();
  });

  await test.step('a slow or failed read takes no move, and overwrites nothing', async () => {
    const [reads, writes] = [
      await intercept(page, 'GET', 'save'),
      await intercept(page, 'PUT', 'save'),
    ];
    await page.reload();
    const read = await reads.next();
    await expect(game.getByText('Lädt …')).toBeVisible();
    await game.click();
    for (const key of Object.values(KEYS)) await page.keyboard.press(key);
    await expect(game).toHaveAttribute('data-moves', '0');
    await read.fulfill({ status: 500 });
    await expect(game).toHaveAttribute('data-state', 'error');
    expect(writes.held).toEqual([]);
    await Promise.all([reads.end(), writes.end()]);
    await button('Neuer Versuch').click();
    await expect(game).toHaveAttribute('data-moves', '12');
  });

  await test.step('a failed write is tried again', async () => {
    const writes = await intercept(page, 'PUT', 'save');
    await playTo(13);
    await (await writes.next()).abort();
    const retry = await writes.next();
    await retry.continue();
    await expect.poll(stored).toBe(retry.request().postData());
    await writes.end();
    await page.reload();
    await expect(game).toHaveAttribute('data-moves', '13');
  });

  await test.step('the server refuses all but a win of the game that it dealt', async () => {
    const board = '128 128 . .\n. . . .\n. . . .\n. . . .';
    for (const [refused, record] of [
      ['unfinished', { ...win, moves: win.moves.slice(0, -1) }],
      ['illegal-move', { ...win, moves: [...win.moves, [0, 'left']] }],
      ['assisted', { ...win, assisted: true }],
      ['wrong-config', { ...win, config: { goal: 256, board }, moves: [[0, 'left']] }],
      ['wrong-seed', winOn('chosen')],
      ['malformed', 'junk'],
    ]) {
      expect(await claim(record)).toEqual({ refused });
    }
  });

  await test.step('a win earns one voucher, once the server has answered', async () => {
    const claims = await intercept(page, 'POST', 'voucher');
    await playTo(win.moves.length);
    await (await claims.next()).fulfill({ status: 503 });
    await claims.end();
    await expect(button('Gutschein abholen')).toBeVisible();
    await expect(vouchers).toHaveCount(0);
    await button('Gutschein abholen').click();
    await expect(vouchers).toHaveText([/^FUNKE-/]);

    const voucher = await vouchers.textContent();
    expect(await claim(win)).toEqual({ voucher });
    await page.reload();
    await expect(game.getByRole('code')).toHaveText(voucher);
    await expect(vouchers).toHaveText([voucher]);
  });

  await test.step('the next game is dealt too, and another account has its own', async () => {
    const seed = nextSeed();
    await button('Noch einmal').click();
    await expect.poll(stored).toContain(await seed);
    await playTo(0);

    await button('Abmelden').click();
    await button('Konto B').click();
    await playTo(0);
    await expect(vouchers).toHaveCount(0);
    expect(await claim(win)).toEqual({ refused: 'wrong-seed' });
  });
  expect(errors).toEqual([]);
}
