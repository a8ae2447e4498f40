import { expectToFit } from './fit.fixture.ts';
import { expect, LAPTOP, PHONE, SIDEWAYS, test } from './hub.fixture.ts';
import { fragmentFor } from './link.ts';
import { press } from './press.fixture.ts';
import { SLOW, slowUnless } from './slow.ts';

const FIRST_MOVES = {
  2048: ['a', 's'],
  dig: ['Space'],
  'bubble-jam': ['Space'],
  emojinos: ['ArrowUp', 'Enter'],
};
const OWN_CONTROLS = '.gh-dig-pad *, .gh-emo-rack *';

async function play(page, game, id) {
  await game.open(`${id}/?seed=a`);
  for (const key of FIRST_MOVES[id]) await page.keyboard.press(key);
  await expect(game.root).not.toHaveAttribute('data-moves', '0');
}

for (const [device, options] of Object.entries({ PHONE, SIDEWAYS })) {
  test.describe(device.toLowerCase(), slowUnless(options === PHONE), () => {
    test.use(options);

    test('each game shows four buttons, and the menu has the rest', async ({ page, game }) => {
      for (const id of Object.keys(FIRST_MOVES)) {
        await play(page, game, id);
        await expect(page.locator(`:is(a, button):not(${OWN_CONTROLS}):visible`)).toHaveText([
          'All games',
          /\w/,
          /^(Undo|Pause)$/,
          'Menu',
        ]);
        await press(page, 'Menu');
        await expectToFit(page);
        await press(page, 'Share');
        await expect(page.getByRole('dialog')).toHaveAccessibleName('Share');
        await page.keyboard.press('Escape');
        await expect(page.locator('dialog')).toHaveCount(0);
        await expect(page.locator('.gh-card')).toHaveCount(0);
      }
    });

    test('Emojinos draws two rules large where both stay in view', SLOW, async ({ page, game }) => {
      const puzzle = { rules: ['rain', 'honey'], hand: '🌱', make: '🌻', par: 1 };
      await game.open(`emojinos/${fragmentFor({ board: '🌧️ .', puzzle })}`);
      const rules = page.locator('.gh-emo-rules .gh-emo-rule');
      await expect(rules).toHaveCount(2);
      for (const rule of await rules.all()) {
        await expect(rule).toBeInViewport({ ratio: 1 });
        expect((await rule.boundingBox()).height).toBeGreaterThan(25);
      }

      await game.open(`emojinos/${fragmentFor({ rules: '🌱 🌧️ -> 🌻 . +1\n🌱 -> 🌻 +1' })}`);
      await expect(rules).toHaveCount(2);
      for (const rule of await rules.all()) await expect(rule).toBeInViewport({ ratio: 1 });
    });

    test(
      'an end screen keeps the switch of modes, and the sandbox shows four',
      SLOW,
      async ({ page, game }) => {
        const shown = page.locator(`:is(a, button):not(${OWN_CONTROLS}, .gh-emo-hand *):visible`);
        const puzzle = { rules: ['rain'], hand: '🌱', make: '🌻', par: 1 };
        await game.open(`emojinos/${fragmentFor({ board: '🪨 .', puzzle })}`);
        await page.locator('.gh-emo-rack button').dragTo(page.locator('[data-cell="1 0"]'));
        await expect(shown).toHaveText([/\w/, 'Take back', 'Try again', '', 'Menu']);
        await expect(page.locator('.gh-emo-rack')).toBeHidden();
        await expect(page.locator('.gh-hint')).toHaveText('The game is over.');
        await press(page, 'Undo');
        await game.expectMoves(0);
        await expect(page.locator('.gh-emo-rack')).toBeVisible();

        await game.open('emojinos/?mode=sandbox');
        for (const key of FIRST_MOVES.emojinos) await page.keyboard.press(key);
        await expect(shown).toHaveText(['Sandbox', 'Edit rules', 'Undo', 'Menu']);
        await press(page, 'Menu');
        await press(page, 'Zoom in');
      },
    );
  });
}

test.describe('laptop', () => {
  test.use(LAPTOP);

  test('a game that is over does not say how to play', SLOW, async ({ page, game }) => {
    await game.open(`2048/${fragmentFor({ board: '2 4 8\n4 8 16\n8 16 32' })}`);
    await expect(game.root).toHaveAttribute('data-state', 'game-over');
    await expect(page.locator('.gh-hint > .gh-for-keys')).toHaveCSS('visibility', 'hidden');
  });

  test(
    'each game has its goal, its rules, Share and Inspect in view',
    SLOW,
    async ({ page, game }) => {
      for (const id of Object.keys(FIRST_MOVES)) {
        await play(page, game, id);
        for (const name of ['Goal', 'Rules'])
          await expect(page.getByRole('heading', { name })).toBeInViewport();
        for (const name of ['Share', 'Inspect', 'New game'])
          await expect(page.getByRole('button', { name, exact: true })).toBeInViewport();
        await expectToFit(page);
      }
    },
  );
});
