import { bot } from '@games/emojinos/bot';
import { loadDaily } from 'dailies';
import { readFileSync } from 'node:fs';
import { writeCode } from '../src/daily/code.ts';
import { expectAccessible } from './axe.fixture.ts';
import { expect, PHONE, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW } from './slow.ts';

const MOVE_CODE = JSON.parse(
  readFileSync(`${import.meta.dirname}/samples/move-1.json`, 'utf8'),
).code;

test.use({ timezoneId: 'America/Los_Angeles' });

test('the home page counts down to the player’s midnight, and then turns the day', async ({
  page,
}) => {
  // This day has 25 hours.
  await page.clock.install({ time: Date.parse('2026-11-01T00:30-07:00') });
  await page.goto('');
  const link = page.getByRole('link', { name: /^Today’s Dig/ });
  await expect(page.getByText('Nov 1, 2026 · next in 24 h 30 min')).toBeVisible();

  await page.clock.pauseAt(Date.parse('2026-11-01T23:59:30-08:00'));
  await expect(page.getByText('Nov 1, 2026 · next in 1 min')).toBeVisible();
  await expect(link).toHaveAttribute('href', 'dig/?daily=2026-11-01');
  await page.clock.runFor(30_000);
  await expect(page.getByText('Nov 2, 2026 · next in 24 h')).toBeVisible();
  await expect(link).toHaveAttribute('href', 'dig/?daily=2026-11-02');
});

test(
  'a daily puzzle ends with a medal and leads to the next daily, and a past one is practice',
  SLOW,
  async ({ page }) => {
    const { rules, config, seed, twist } = await loadDaily('emojinos', '2026-12-25');
    await page.clock.setSystemTime(Date.parse('2026-12-25T12:00-08:00'));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('emojinos/?daily');
    await expect(page.locator('.hub-twist')).toContainText(`Daily · Dec 25 ${twist}`);
    await expect(page.getByText(/^Par\b/).locator('..')).toHaveText('Par 3');
    for (let state = rules.start(config, seed); rules.status(state) === 'playing';) {
      const move = bot(state);
      await expect(page.locator('[data-game]')).toHaveAttribute('data-state', 'idle');
      const tile = page.getByRole('group', { name: 'Your tiles' }).getByText(move.tile).first();
      await tile.dragTo(page.locator(`[data-cell="${move.x} ${move.y}"]`));
      state = rules.play(state, move).state;
    }
    const end = page.getByRole('dialog', { name: 'Gold medal' });
    await expect(end).toContainText('1-day streak');
    await expectAccessible(end);
    expect(await page.evaluate(() => localStorage['game-hub:emojinos:puzzles'])).toBeUndefined();
    await end.getByRole('button', { name: 'Next: 2048' }).click();
    await expect(page).toHaveURL(/2048\/\?daily=2026-12-25$/);

    await page.goto('bubble-jam/?daily=2026-12-24');
    await expect(page.locator('.hub-twist')).toContainText('Practice · Dec 24');
  },
);

test(
  'a daily that the bot finishes keeps the streak, and says what it does not win',
  SLOW,
  async ({ page }) => {
    await page.clock.setSystemTime(Date.parse('2027-01-06T12:00-08:00'));
    await page.goto('history/');
    await expect(page.getByText('No finished game')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Export' })).toHaveCount(0);

    await page.goto('dig/?daily');
    await expect(page.locator('.gh-scores')).toContainText('180.00');
    await expect(page.locator('.hub-twist > span')).toHaveText(/^Gold \d/);
    await press(page, 'Watch');
    for (let step = 0; step < 4; step++) await press(page, 'Faster');
    const end = page.locator('.gh-end');
    await expect(end).toContainText('1-day streak');
    await expect(end.locator('small')).toHaveText('The bot played, so this wins no medal');
    await expect(page.getByRole('group', { name: 'Controls' })).toBeHidden();
    await page.goto('history/');
    await expect(page.getByRole('button', { name: 'Export' })).toBeVisible();
  },
);

test('a link moves a streak to the calendar, which the keys can walk', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setSystemTime(Date.parse('2026-12-25T12:00-08:00'));
  await page.goto(`move/#${MOVE_CODE.toLowerCase()}).`);
  const offer = page.getByRole('dialog');
  await expect(offer).toContainText('Your streak will be 3 days.');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['game-hub:days']);
  await offer.getByRole('button', { name: 'Add to this device' }).click();
  await expect(offer.getByRole('link')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Copy link' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`/#${MOVE_CODE}`);
  await expectAccessible(page.locator('main'));

  await page.goto('calendar/');
  await expect(page.getByText('3-day streak')).toBeVisible();
  await page
    .getByRole('button', { name: /December 25.*: Dig gold medal, Emojinos played/ })
    .focus();
  await expectAccessible(page.locator('main'));
  for (const key of ['ArrowRight', 'PageUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Home', 'ArrowLeft'])
    await page.keyboard.press(key);
  await expect(
    page.getByRole('button', { name: 'Sunday, November 1, 2026: played' }),
  ).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAttribute('href', '../2048/?daily=2026-11-01');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('with today’s four done, practice leads back to its day', SLOW, async ({ page, game }) => {
    await page.clock.setSystemTime(Date.parse('2026-12-25T12:00-08:00'));
    const ids = ['2048', 'dig', 'bubble-jam', 'emojinos'];
    const code = writeCode({
      streaks: [{ first: '2026-12-25', last: '2026-12-25' }],
      results: { '2026-12-25': Object.fromEntries(ids.map((id) => [id, { mark: 'played' }])) },
      medals: 0,
      stars: {},
      bests: {},
    });
    await page.goto(`move/#${code}`);
    await page.getByRole('button', { name: 'Add to this device' }).click();
    await expect(page.getByRole('link', { name: 'Go to the games' })).toBeVisible();
    await game.open('2048/?daily=2026-12-15');
    await expect(page.locator('.hub-twist time')).toBeVisible();
    await expect(async () => {
      for (const key of 'asdw') await page.keyboard.press(key);
      expect(await page.locator('.gh-end').isVisible()).toBe(true);
    }).toPass({ intervals: [0] });
    await expect(page.locator('.gh-end-actions button')).toHaveText([
      'Review',
      'Try again',
      'Calendar',
    ]);
    await press(page, 'Calendar');
    await expect(page).toHaveURL(/calendar\/\?day=2026-12-15$/);
  });

  test(
    'a day’s results go to the share sheet, and a moved best to the game',
    SLOW,
    async ({ page, game }) => {
      await page.addInitScript(() => {
        navigator.share = async ({ text }) => void (window.shared = text);
      });
      await page.clock.setSystemTime(Date.parse('2026-12-25T12:00-08:00'));
      await page.goto('move/');
      await page.getByRole('textbox').fill(MOVE_CODE);
      await page.getByRole('button', { name: 'Open code' }).click();
      await page.getByRole('button', { name: 'Add to this device' }).click();
      await page.getByRole('link', { name: 'Go to the games' }).click();
      await page.getByRole('button', { name: 'Share result' }).click();
      expect(await page.evaluate(() => window.shared)).toMatch(
        /🥇⛏️ Dig\n.*🔥 3-day streak\nhttp/s,
      );

      await game.open();
      await expect(page.locator('.gh-scores')).toContainText('20,124');
    },
  );
});
