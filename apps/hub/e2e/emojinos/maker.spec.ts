import { expectAccessible } from '../axe.fixture.ts';
import { PHONE, SIDEWAYS } from '../hub.fixture.ts';
import { fragmentFor } from '../link.ts';
import { SLOW } from '../slow.ts';
import { expect, test } from './emojinos.fixture.ts';

const GRAPES = ['rain', 'Put rain in the hand', 'grapes', 'Add to the goal: make grapes'];

/** Most moves set off a chain that runs round the board, and the goal cannot be made. */
const HEAVY = {
  board: '🌱 . 🐝 . 🐇 .\n. 🪨 . 🍄 . 🦊\n🐻 . 🔥 . 🌲 .\n. 🧊 . 🐸 . 🥚\n. . . . . .\n. . . . . .',
  puzzle: {
    rules: ['🟥 🟧 🟨 -> 🟧 🟨 🟥', '🟥 🟧 -> 🟧 🟥'],
    hand: '🌧️☀️🌈🐐🪄',
    make: '🍇',
    par: 5,
    title: 'Heavy',
  },
};

test('a puzzle goes from the sandbox to a friend, and their solution comes back', async ({
  page,
  garden,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('');
  await page.getByRole('link', { name: /^Sandbox/ }).click();
  await expect(garden.button('Make a puzzle')).toBeVisible();
  expect(fetched.filter((url) => /\/(maker|play|solver)[-.]/.test(url))).toEqual([]);

  const worker = page.waitForEvent('worker');
  await garden.press('Make a puzzle');
  const maker = page.getByRole('dialog', { name: 'Puzzle maker' });
  for (const name of [...GRAPES, 'Check', 'Share it'])
    await maker.getByRole('button', { name, exact: true }).click();
  expect((await worker).url()).toContain('solver');
  await page.getByLabel('Name your puzzle').fill('<i>Wine</i>');
  await garden.press('Send a link');
  const link = await page.getByLabel('Link').inputValue();

  await page.goto('icon.svg');
  await page.evaluate(() => localStorage.clear());
  await garden.open(link);
  await expect(garden.button('Modes: <i>Wine</i>')).toBeVisible();
  await garden.cell(2, 1).click();
  await page.keyboard.press('x');
  await expect(page.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await garden.press('Send my solution');
  const solution = await page.getByLabel('Link').inputValue();

  await page.goto('icon.svg');
  await page.goto(solution);
  await expect(page.locator('.hub-viewer[data-ready]')).toContainText('<i>Wine</i>');
  await expect(garden.grid).toContainText('🍇');
});

test(
  'the solver shows its progress on heavy rules, and stops at once',
  SLOW,
  async ({ page, garden }) => {
    await garden.openOn(HEAVY);
    await garden.press('Menu', 'Your puzzles', 'Edit Heavy');
    const starting = page.waitForEvent('worker');
    await garden.press('Check');
    const closed = (await starting).waitForEvent('close');
    await expect
      .poll(() => page.locator('progress').evaluate((bar) => bar.value))
      .toBeGreaterThan(0);
    await garden.press('Stop');
    await expect(garden.button('Check')).toBeVisible();
    await closed;
  },
);

test('a link past a limit names it', SLOW, async ({ page }) => {
  const puzzle = { ...HEAVY.puzzle, rules: Array(100_000).fill('rain') };
  await page.goto(`emojinos/${fragmentFor({ ...HEAVY, puzzle })}`);
  await expect(page.getByRole('alert')).toContainText('has 100000 entries. The limit is 20.');
});

test(
  'the list goes with an export, and leaves the levels alone',
  SLOW,
  async ({ page, garden }) => {
    const puzzle = { rules: ['rain'], hand: '🌧️🌧️', make: '🌻🌻', par: 1, title: 'Twins' };
    await garden.openOn({ board: '🌱 . 🌱 .', puzzle });
    await garden.press('Menu', 'Your puzzles', 'Twins');
    await expect(page).toHaveURL(/mode=made$/);
    await garden.cell(3, 0).click();
    await garden.expectMoves(1);
    await page.goto('');
    await expect(page.getByRole('link', { name: /^Puzzles/ })).toHaveAttribute('href', /level=1$/);

    await page.goto('history/');
    const [file] = await Promise.all([page.waitForEvent('download'), garden.press('Export')]);
    await page.evaluate(() => localStorage.clear());
    await page.locator('input[type=file]').setInputFiles(await file.path());
    await expect(page.getByText(/^Came in/)).toContainText('1 puzzle');
    await garden.open('emojinos/?mode=garden');
    await garden.press('Modes', 'Your puzzles');
    await expect(page.getByRole('listitem').filter({ hasText: 'Twins' })).toContainText('Received');
  },
);

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test.describe(`on a phone that is ${name}`, () => {
    test.use(device);

    test('the largest puzzle fits, and the keys lay it out', SLOW, async ({ page, garden }) => {
      await garden.openOn(HEAVY);
      await garden.press('Menu', 'Your puzzles', 'Edit Heavy');
      await garden.button('sapling, row 1, column 1').focus();
      for (const key of ['1', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
      await expect(garden.button('rock, row 1, column 2')).toBeFocused();
      const body = page.getByRole('group', { name: 'Puzzle maker' });
      await expectAccessible(body);
      expect(await body.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    });
  });
}
