import { expectAccessible } from '../axe.fixture.ts';
import { expect, LAPTOP, PHONE, SIDEWAYS, test } from '../hub.fixture.ts';
import { press as pressButton } from '../press.fixture.ts';
import { SLOW, slowUnless } from '../slow.ts';

const GAMES = ['2048', 'dig', 'bubble-jam', 'emojinos'];

const panelOf = (page) => page.getByRole('region', { name: 'Inspector' });
const chartIn = (page) => page.getByRole('group', { name: 'Statechart' });

/** The cards and labels that overlap another, or that cannot be seen whole. */
function misplacedIn(view) {
  const room = view.getBoundingClientRect();
  const parts = [...view.querySelectorAll('[data-part]')].map((part) => [
    part.dataset.part,
    part.getBoundingClientRect(),
  ]);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isWithin = (box) =>
    box.left >= room.left &&
    box.right <= room.right &&
    box.top >= room.top &&
    box.bottom <= room.bottom;
  return parts
    .filter(
      ([, box]) =>
        !isWithin(box) || parts.some(([, other]) => other !== box && overlap(box, other)),
    )
    .map(([name]) => name);
}

test.describe('on a laptop', () => {
  test.use(LAPTOP);

  for (const [index, id] of GAMES.entries()) {
    test(
      `${id}: the chart is whole and legible, and axe finds no violation`,
      slowUnless(id === 'dig'),
      async ({ page, game }) => {
        test.slow();
        await page.emulateMedia({
          colorScheme: index % 2 ? 'dark' : 'light',
          reducedMotion: 'reduce',
        });
        await game.open(`${id}/?seed=a&inspect`);
        await page.getByRole('button', { name: 'Step one transition' }).click();
        await expect(game.root).toHaveAttribute('data-state', 'animating');
        await page.evaluate(() => document.fonts.ready);
        await expect.poll(() => chartIn(page).evaluate(misplacedIn)).toEqual([]);
        const type = await page
          .locator('.gh-chart-sheet')
          .evaluate((sheet) => parseFloat(getComputedStyle(sheet).fontSize) * sheet.style.scale);
        expect(type).toBeGreaterThanOrEqual(10);

        await page.getByRole('button', { name: /^move/ }).first().click();
        await expectAccessible(panelOf(page));
        await page.getByRole('tab', { name: 'Send' }).click();
        await page.getByRole('button', { name: 'Send event' }).click();
        await expectAccessible(page.getByText('That is not JSON'));
      },
    );
  }

  test(
    'each actor’s chart is whole while the bot plays, and axe finds no violation',
    SLOW,
    async ({ page, game }) => {
      test.slow();
      await game.open('2048/?seed=a&inspect');
      await pressButton(page, 'Watch');
      await page.getByRole('tab', { name: 'Actors' }).click();
      await page.evaluate(() => document.fonts.ready);
      for (const name of ['session', 'bot', 'playback', 'inspector', 'outbox']) {
        await page.getByRole('button', { name: new RegExp(`^${name} `) }).click();
        await expect(page.getByText(`In any state of ${name}`)).toBeVisible();
        await expect.poll(() => chartIn(page).evaluate(misplacedIn), name).toEqual([]);
      }
      await page.getByRole('button', { name: 'Take over' }).click();
      await expectAccessible(panelOf(page));
    },
  );

  test('no inspector code loads until it opens, which leaves the game in play', async ({
    page,
    game,
  }) => {
    const bodies = [];
    page.on(
      'response',
      (response) => response.ok() && response.url().endsWith('.js') && bodies.push(response.text()),
    );
    const isLoaded = async () =>
      (await Promise.all(bodies)).some((body) => /Copy as Mermaid|ranksep/.test(body));
    await game.open('2048/?seed=a');
    await page.keyboard.press('ArrowDown');
    await game.expectMoves(1);
    expect(await isLoaded()).toBe(false);

    await page.getByRole('button', { name: 'Inspect' }).click();
    await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('1');
    expect(await isLoaded()).toBe(true);
    const [board, panel] = [await game.root.boundingBox(), await panelOf(page).boundingBox()];
    expect(panel.x).toBeGreaterThanOrEqual(board.x + board.width);

    page.removeAllListeners('response');
    await page.reload();
    await expect(panelOf(page)).toBeVisible();
    await page.getByRole('button', { name: 'Inspect' }).click();
    await expect(page).toHaveURL(/\?seed=a$/);
  });

  test('it works by keyboard alone, and its keys are not the game’s', async ({ page, game }) => {
    const tabTo = async (control) => {
      await expect(control).toBeVisible();
      for (
        let presses = 0;
        !(await control.evaluate((own) => own === document.activeElement));
        presses++
      ) {
        expect(presses).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
    };
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await game.open('2048/?seed=a&inspect');
    const first = await game.board();

    await tabTo(page.getByRole('button', { name: 'Step one move' }));
    await press('Enter', 'Space');
    await game.expectMoves(2);
    await tabTo(page.getByRole('slider', { name: 'Timeline' }));
    await press('ArrowLeft', 'ArrowLeft');
    await expect.poll(game.board).toBe(first);
    await press('Tab', 'Enter');
    await game.expectMoves(2);

    await tabTo(chartIn(page));
    await press('ArrowDown', 'ArrowRight');
    const merging = page.getByRole('button', { name: 'animating.merging: breakpoint' });
    await tabTo(merging);
    await press('Space');
    await expect(merging).toHaveAttribute('aria-pressed', 'true');
    await tabTo(page.getByRole('tab', { name: 'Log' }));
    await press('ArrowRight');
    await expect(page.getByRole('tab', { name: 'Send' })).toBeFocused();
    await game.expectMoves(2);
  });

  test('a frozen board shows a tile in mid-slide', async ({ page, game }) => {
    await game.openOn({ board: '. . . 2\n. . . .\n. . . .\n. . . .' });
    await page.getByRole('button', { name: 'Inspect' }).click();
    await page.getByRole('button', { name: 'Freeze' }).click();
    await page.keyboard.press('ArrowLeft');
    const tile = game.grid.locator('.gh-2048-tile').first();
    const places = [];
    for (let tick = 0; tick < 4; tick++) {
      places.push((await tile.boundingBox()).x);
      await page.getByRole('button', { name: 'Step one tick' }).click();
    }
    expect(new Set(places).size).toBe(4);
    expect(places).toEqual(places.toSorted((a, b) => b - a));
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('it is below the game, with its steps in view', async ({ page, game }) => {
    await game.open('emojinos/?inspect');
    await expect(page.getByRole('button', { name: 'Step one move' })).toBeInViewport({ ratio: 1 });
    const [board, panel] = [await game.root.boundingBox(), await panelOf(page).boundingBox()];
    expect(panel.y).toBeGreaterThanOrEqual(board.y + board.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(chartIn(page));
  });

  test('choosing an actor brings its chart into view', async ({ page, game }) => {
    await game.open('2048/?inspect');
    await page.getByRole('tab', { name: 'Actors' }).click();
    await page.getByRole('button', { name: /^outbox/ }).click();
    await expect(chartIn(page)).toBeInViewport({ ratio: 0.9 });
  });
});

test.describe('on a phone held sideways', () => {
  test.use(SIDEWAYS);

  test('it shows below the game', async ({ page, game }) => {
    await game.open('2048/?inspect');
    await expect(page.getByRole('button', { name: 'Freeze' })).toBeInViewport({ ratio: 0.9 });
  });
});
