import { rules } from 'lights-out/rules';
import { expectAccessible } from '../axe.fixture.ts';
import { colourAt } from '../canvas.fixture.ts';
import { hostApp } from '../embedding/site.ts';
import { expectToFit } from '../fit.fixture.ts';
import { expectInHistory } from '../history.fixture.ts';
import { expect, PHONE, test } from '../hub.fixture.ts';
import { press as pressButton } from '../press.fixture.ts';
import { SLOW } from '../slow.ts';

/** The presses that put every light out: each first row is tried, and the rest chased down. */
function solution(start) {
  for (let top = 0; ; top++) {
    let state = start;
    const presses = [];
    for (let cell = 0; cell < 25 && rules.status(state) === 'playing'; cell++) {
      if (cell < 5 ? (top >> cell) % 2 === 0 : !state.lights[cell - 5]) continue;
      ({ state } = rules.play(state, cell));
      presses.push(cell);
    }
    if (rules.status(state) === 'won') return presses;
  }
}

test.use(PHONE);
// One worker builds the site once for both.
test.describe.configure({ mode: 'default' });

let site;
test.beforeAll(async () => {
  site = await hostApp(import.meta.dirname);
});
test.afterAll(() => site.close());

test('a fifth game gets undo, saves, scores, links, replays and the inspector', async ({
  page,
  game,
}) => {
  const press = (name) => pressButton(page, name, true);
  const lights = page.getByRole('group', { name: 'Lights' }).getByRole('button');
  const presses = solution(rules.start({}, 'a'));

  await game.open(`${site.url}?seed=a`);
  await expectToFit(page);
  await expectAccessible(lights.first());
  for (const cell of presses) await lights.nth(cell).click();
  await expect(page.getByRole('dialog', { name: 'You win!' })).toContainText('Your best yet');
  await press('Undo');
  await page.reload();
  await game.expectMoves(presses.length - 1);
  await expect(page.locator('.gh-scores')).toHaveText(
    `Score${presses.length - 1}Best${presses.length}`,
  );
  await expectInHistory(page, 1);

  await press('Inspect');
  await expect(page.locator('.gh-inspector')).toContainText('animating');
  await press('Share');
  const link = await page.getByRole('textbox', { name: 'Link to watch my game' }).inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByRole('slider').press('Home');
  await page.getByRole('slider').press('End');
  await game.expectMoves(presses.length - 1);
});

test(
  'a clocked game from the kit paints its canvas, pauses, and is played by its bot',
  SLOW,
  async ({ page, game }) => {
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    const press = (name) => pressButton(page, name, true);

    await game.open(`${site.url}?seed=catch`);
    await expectToFit(page);
    await expect.poll(() => colourAt(page, 150, 20)).toEqual([0xcf, 0xea, 0xf7]);
    await expectAccessible(page.getByRole('img', { name: /Apples/ }));
    await page.keyboard.press('ArrowLeft');
    await game.expectMoves(1);
    await press('Help');
    await expect(game.root).toHaveAttribute('data-state', 'paused');
    await press('Close');

    await press('New game');
    await press('Watch');
    for (let count = 0; count < 4; count++) await press('Faster');
    const end = page.getByRole('dialog', { name: 'Game over' });
    await expect(end).toContainText('The bot played');
    expect(Number(await end.locator('strong').textContent())).toBeGreaterThan(25);
    expect(workers).toContainEqual(expect.stringContaining('bot.worker'));
  },
);
