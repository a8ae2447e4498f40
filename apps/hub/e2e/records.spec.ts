import { rules } from '@games/2048';
import { readFile } from 'node:fs/promises';
import { challengeFragment, watchFragment } from '../src/links/fragments.ts';
import { expectAccessible } from './axe.fixture.ts';
import { expectInHistory, exportFile, openFile } from './history.fixture.ts';
import { expect, PHONE, test } from './hub.fixture.ts';
import { press as pressButton } from './press.fixture.ts';
import { SLOW, slowUnless } from './slow.ts';

const NOON = new Date('2026-12-25T12:00Z');

const press = (page, name) => pressButton(page, name, true);

/** Has the bot play to the end of the game, at 16×. */
async function watchToEnd(page) {
  await press(page, 'Watch');
  for (let step = 0; step < 4; step++) await press(page, 'Faster');
  await page.locator('[data-game][data-state=game-over]').waitFor();
}

/** Has the bot play at least that many moves. At 16× it could end the game before the takeover. */
async function watchMoves(page, count) {
  await press(page, 'Watch');
  await page.waitForFunction(
    (wanted) => Number(document.querySelector('[data-game]').dataset.moves) >= wanted,
    count,
  );
  await press(page, 'Take over');
}

async function linkTo(page, what) {
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: `Link to ${what}` }).inputValue();
  await page.keyboard.press('Escape');
  return link;
}

for (const id of ['2048', 'dig', 'bubble-jam', 'emojinos']) {
  test(
    `${id}: the bot plays from a worker, and its game is watched and played on by link`,
    slowUnless(id === 'bubble-jam'),
    async ({ page, game }) => {
      await game.open(`${id}/`);
      const bots = () => page.workers().filter((worker) => worker.url().includes('bot.worker'));
      expect(bots()).toHaveLength(0);
      await press(page, 'Hint');
      await expect(page.locator('.gh-tip')).toContainText('The bot would');
      expect(bots()).toHaveLength(1);
      await watchMoves(page, 3);
      const link = await linkTo(page, 'watch my game');
      const moves = await game.root.getAttribute('data-moves');

      await page.goto('icon.svg');
      const saved = () => page.evaluate((key) => localStorage[key], `game-hub:save:${id}`);
      const before = await saved();
      await page.goto(`${link}.`);
      await page.getByRole('slider').press('End');
      await game.expectMoves(moves);
      await page.getByRole('slider').press('Home');
      await press(page, 'Step forward');
      await game.expectMoves(1);
      await expectAccessible(page.locator('main'));

      await press(page, 'Play on from here');
      await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
      await page.reload();
      await game.expectMoves(1);
      expect(await saved()).toBe(before);
    },
  );
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'the daily challenge has a result, a streak, a replay and a ghost to race',
    SLOW,
    async ({ page, game, context }) => {
      await context.grantPermissions(['clipboard-read', 'clipboard-write']);
      await page.clock.setSystemTime(NOON);
      await page.goto('dig/?seed=daily-2026-12-25');
      await watchToEnd(page);
      await expectInHistory(page, 1);
      const time = `${await page.locator('.gh-figure').first().textContent()} s`;
      await expect(page.getByText('1-day streak')).toBeVisible();
      const race = await linkTo(page, 'try my seed');

      await page.goto('');
      await expect(page.getByText('1-day streak')).toBeVisible();
      await press(page, 'Copy result');
      expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
        `Game Hub daily, 2026-12-25\n⬜🔢 2048\n✅⛏️ Dig: ${time} (assisted)`,
      );
      await expectAccessible(page.locator('main'));

      await page.getByRole('link', { name: 'History' }).click();
      await expect(page.getByText('A chart appears after the second game.')).toBeVisible();
      await expectAccessible(page.locator('main'));
      await page.getByRole('link', { name: `Replay ${time}` }).click();
      await expect(page.getByRole('group', { name: 'Replay' })).toBeInViewport({ ratio: 1 });

      await page.goto('icon.svg');
      await page.goto(race);
      await expect(page.getByText(`To beat: ${time} (assisted)`)).toBeVisible();
      await expect(page.getByRole('img', { name: /with a ghost/ })).toBeVisible();
      await game.expectMoves(0);

      await page.getByRole('button', { name: 'Dig', exact: true }).tap();
      await page.goto('');
      await page.getByRole('link', { name: 'Continue Dig' }).click();
      await expect(page.getByText(`To beat: ${time}`)).toBeVisible();
    },
  );
});

test('a challenge is tried again from its end screen', async ({ page, game }) => {
  const challenge = { seed: 'a', config: { board: '2 2 .\n. . .\n. . .', goal: 4 }, score: 8 };
  await game.open(`2048/${await challengeFragment(challenge)}`);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('4 short of 8')).toBeVisible();
  await press(page, 'Retry challenge');
  await expect(page.getByText('To beat: 8')).toBeVisible();
  await game.expectMoves(0);
});

test(
  'playing on from a replay leaves a try at the same seed alone',
  SLOW,
  async ({ page, game }) => {
    await game.open();
    await watchMoves(page, 8);
    const [tried, watched] = [
      await linkTo(page, 'try my seed'),
      await linkTo(page, 'watch my game'),
    ];
    const visit = async (link) => (await page.goto('icon.svg'), page.goto(link));

    await visit(tried);
    await game.expectMoves(0);
    for (const key of 'asdw') await page.keyboard.press(key);
    const board = await game.board();
    await visit(watched);
    await page.getByRole('slider').press('End');
    await press(page, 'Play on from here');
    await press(page, 'Undo');
    await visit(tried);
    await expect.poll(game.board).toBe(board);
  },
);

test('a dialog of the hub stops the bot', async ({ page, game }) => {
  await game.open();
  await press(page, 'Watch');
  await expect(page.locator('.gh-watch')).toBeVisible();
  await press(page, 'Settings');
  await expect(page.locator('.gh-watch')).toHaveCount(0);
});

test('the home page continues each game in play, and a clocked one comes back paused', async ({
  page,
  game,
}) => {
  await game.open('dig/');
  await page.keyboard.press('Space');
  await game.open('2048/?seed=mine');
  for (const key of 'asd') await page.keyboard.press(key);
  const board = await game.board();

  await page.goto('');
  await page.getByRole('link', { name: 'Continue 2048' }).click();
  await expect.poll(game.board).toBe(board);
  await page.goBack();
  await page.locator('.hub-card', { hasText: 'Continue' }).click();
  await expect(game.root).toHaveAttribute('data-state', 'paused');
  await game.expectMoves(1);
});

test(
  'an export goes into another browser, whose own game in play is kept',
  SLOW,
  async ({ page, game }) => {
    await game.open('dig/');
    await watchToEnd(page);
    await expectInHistory(page, 1);
    await game.open();
    for (const key of 'asdw') await page.keyboard.press(key);
    const exported = await exportFile(page);

    await page.goto('icon.svg');
    await page.evaluate(() => {
      localStorage.clear();
      sessionStorage.clear();
      indexedDB.deleteDatabase('game-hub');
    });
    await game.open();
    for (const key of 'wdsa') await page.keyboard.press(key);
    const board = await game.board();
    await openFile(page, exported);
    await expect(page.getByRole('status')).toContainText(/1 game joined.*the file’s 2048 \(4×4\)/);
    await expect(page.getByRole('list', { name: 'Games' })).toContainText('Unfinished');
    await game.open();
    expect(await game.board()).toBe(board);
    await page.goto('dig/');
    await expect(game.root).toHaveAttribute('data-state', 'game-over');
  },
);

test(
  'a game too long for a link is saved as a file, which the hub opens',
  SLOW,
  async ({ page, game }) => {
    const config = { size: 8, goal: 1 << 20 };
    const record = { format: 1, game: '2048', version: 1, config, seed: 's', moves: [], ticks: 0 };
    for (let state = rules.start(config, 's'); record.moves.length < 13_000;) {
      const moves = rules.moves(state);
      const move = moves[(state.random[0] >>> 8) % moves.length];
      ({ state } = rules.play(state, move));
      record.moves.push([0, move]);
    }
    await page.goto(`2048/${await watchFragment(record)}`);
    await press(page, 'Pause');
    await press(page, 'Share');
    await expectAccessible(page.getByRole('dialog'));
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      press(page, 'Save as a file'),
    ]);

    const text = await readFile(await download.path(), 'utf8');
    await openFile(page, {
      name: '<b>.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(text.slice(0, 900)),
    });
    await expect(page.getByRole('status')).toContainText('<b>.json did not open. It is cut short');
    await openFile(page, await download.path());
    await page.getByRole('slider').press('End');
    await game.expectMoves(13_000);
  },
);
