// Walks through every page, game, dialog and end screen, and calls `look` with a name at each.
import { rules } from '@games/2048';
import { rules as emojinos } from '@games/emojinos';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from '../../scores/e2e/records.ts';
import { startServer } from '../../scores/e2e/server.ts';
import { openDescent } from './descent.fixture.ts';
import { expect } from './hub.fixture.ts';
import { fragmentFor } from './link.ts';
import { findButton } from './press.fixture.ts';
import { expectReviewed, openSaved } from './review.fixture.ts';
import { tourRoom } from './rooms/tour.fixture.ts';

const SAMPLES = `${import.meta.dirname}/samples/release-0.1.0`;
const LINKS = JSON.parse(readFileSync(`${SAMPLES}/links.json`, 'utf8'));

/** The keys of some moves, and a game that is at or near its end. */
const GAMES = {
  2048: { keys: [...'asdw'], brief: { board: '256 2 .\n. . .\n. . .' } },
  dig: { keys: ['Space'], brief: { board: 'r\nR\nG' } },
  'bubble-jam': { keys: ['Space'], brief: { board: 'R R', ammo: 'R' } },
  emojinos: { keys: ['ArrowUp', 'Enter', 'ArrowLeft', 'ArrowLeft'], brief: { level: 1 } },
};

const press = async (page, name) => (await findButton(page, name)).first().click();

const OPENER = '[aria-haspopup=dialog]:visible';

async function openEachDialog(page, look) {
  const inMenu = page.locator(`:is(.gh-menu, .gh-menu > .gh-host) > ${OPENER}`);
  const opens = (await page.locator(OPENER).all()).map((button) => () => button.click());
  if (await page.getByRole('button', { name: 'Menu' }).count()) {
    await press(page, 'Menu');
    await expect(inMenu.getByText('Top ten')).toBeVisible();
    const items = await inMenu.all();
    opens.push(...items.map((item) => () => press(page, 'Menu').then(() => item.click())));
    await page.keyboard.press('Escape');
  }
  for (const open of opens) {
    await open();
    const dialog = page.locator('dialog:modal').last();
    await expect(dialog).not.toContainText('Loading…');
    const title = await dialog.locator('h2').first().textContent();
    if (title === 'Share') {
      await dialog.getByRole('button', { name: 'Copy' }).first().click();
      await expect(dialog.locator('[data-copied]').first()).not.toBeEmpty();
    }
    await look(title);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog:modal')).toHaveCount(0);
  }
}

async function tourPages(page, look) {
  await page.goto('history/');
  await page.locator('input[type=file]').setInputFiles(`${SAMPLES}/export.json`);
  await expect(page.locator('.hub-list li').first()).toBeVisible();
  for (const address of ['history/', '', 'scores/', 'embed/', 'missing', '2048/?seed=']) {
    if (address !== 'history/') await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    if (address === 'embed/') await expect(page.locator('.gh-stage')).toBeVisible();
    await look(`/${address}`);
    for (const group of await page
      .locator('.hub-embed-form details:not(:first-child) summary')
      .all()) {
      await group.click();
      await look(`/${address} ${await group.textContent()}`);
    }
    for (const radio of await page.getByRole('radio', { name: /^(Dig|Emojinos)$/ }).all())
      await radio.check();
    if (address === 'history/') await openEachDialog(page, look);
  }
}

async function tourDays(page, look) {
  const { code } = JSON.parse(readFileSync(`${SAMPLES}/../move-1.json`, 'utf8'));
  await page.clock.setSystemTime(new Date('2026-12-25T12:00'));
  await page.goto(`move/#${code}`);
  await expect(page.getByRole('dialog')).toBeVisible();
  await look('offer');
  await press(page, 'Add to this device');
  await page.keyboard.press('Escape');
  await expect(page.locator('code')).toBeVisible();
  await look('move');
  await page.goto('calendar/');
  await expect(page.locator('[data-played]').first()).toBeVisible();
  await look('calendar');
  await press(page, 'Previous month');
  await look('past day');
}

const tourGame = (id) => async (page, look) => {
  const { keys, brief } = GAMES[id];
  // `New game` would deal a random seed.
  async function open(seed) {
    await page.goto(`${id}/?seed=${seed}`);
    await expect(page.locator('.gh-surface :focus')).toBeVisible();
  }
  await open('a');
  await look('start');
  for (const key of keys) await page.keyboard.press(key);
  await openEachDialog(page, look);
  await open('b');
  await press(page, 'Hint');
  await look('warning');
  await press(page, 'Use Hint');
  await expect(page.locator('.gh-tip')).not.toHaveText('Thinking…');
  await look('hint');

  // Here Emojinos' first move shows its rule at the very top of the board.
  await open('d');
  await press(page, 'Inspect');
  await expect(page.locator('.gh-log-row, .gh-inspector-note').first()).toBeAttached();
  await page.getByRole('button', { name: 'Freeze' }).click();
  await page.locator('.gh-surface [tabindex]').first().focus();
  for (const key of keys) await page.keyboard.press(key);
  await page.locator('.gh-log-row button').first().click();
  await look('inspector');
  for (const tab of await page.getByRole('tab').all()) await tab.click();

  await page.goto('icon.svg');
  await page.goto(`${id}/${fragmentFor(brief)}`);
  // The bot would play on after 2048's win.
  if (id !== '2048') await press(page, 'Watch');
  await expect(page.locator('.gh-end')).toBeVisible();
  await look('end');

  await page.goto('icon.svg');
  await page.goto(Object.entries(LINKS).find(([name]) => name.match(`^${id}.* watch`))[1].address);
  await expect(page.locator('.hub-viewer[data-ready] .gh-replay')).toBeVisible();
  await look('replay');
};

async function tourEditor(page, look) {
  await page.goto(`emojinos/${fragmentFor({ mode: 'sandbox' })}`);
  await expect(page.getByRole('button', { name: 'Edit rules' })).toBeVisible();
  await look('sandbox');
  await press(page, 'Edit rules');
  await expect(page.locator('.gh-emo-drawer')).toBeVisible();
  await look('tiles');
  await press(page, /^Text$/);
  await page.locator('textarea').fill('🌱 -> ');
  await page.locator('textarea').pressSequentially('🌻 +1');
  await look('text');
  await press(page, 'Keep and share');
  await look('library');
}

async function tourMaker(page, look) {
  // Its par is wrong, which brings a note.
  const puzzle = { rules: ['rain'], hand: '🌧️🌧️', make: '🌻🌻', par: 2, title: '1' };
  await page.goto(`emojinos/${fragmentFor({ board: '🌱 . 🌱', puzzle })}`);
  await expect(page.locator('.gh-emo-notes p')).toBeVisible();
  await press(page, 'Dismiss');
  await page.locator('.gh-emo-rack button').first().dragTo(page.locator('[data-cell="1 0"]'));
  await press(page, 'Send my solution');
  await expect(page.locator('.gh-emo-sent input')).toBeVisible();
  await look('solved');
  await press(page, 'Menu');
  await press(page, 'Your puzzles');
  await expect(page.locator('.gh-emo-sets')).toBeVisible();
  await look('list');
  await press(page, 'Edit 1');
  await press(page, 'Taller');
  await press(page, /^Check$/);
  await expect(page.locator('[data-verdict]')).toBeVisible();
  await look('maker');
  await press(page, /^Rules$/);
  await look('rules');
  await press(page, 'Done');
  await press(page, 'Share it');
  await look('share');
}

async function tourDescent(page, look) {
  await openDescent(page);
  await look('end');
  await press(page, 'Dive again');
  await look('start');
  await press(page, 'Help');
  await expect(page.locator('dialog:modal')).toContainText('capsule');
  await look('help');
}

async function tourWorlds(page, look) {
  await page.goto(`bubble-jam/${fragmentFor({ mode: 'adventure', level: 22 })}`);
  await expect(page.locator('.gh-jam-start strong')).toBeVisible();
  await look('new hazard');
  await press(page, /^Modes/);
  await expect(page.locator('.gh-jam-map')).toBeVisible();
  await look('map');
  await page.locator('.gh-jam-worlds button').first().click();
  await look('first world');
}

async function tourTutorial(page, look) {
  await page.goto('emojinos/?mode=puzzle&level=1');
  await press(page, 'Help');
  await press(page, 'Show me how');
  await look('opening');
  await page.keyboard.press('ArrowUp');
  await expect(page.locator('[data-step="place"]')).toBeVisible();
  await expect(page.locator('.gh-emo-large')).toBeVisible();
  await look('large rule');
}

async function tourScores(page, look) {
  const folder = mkdtempSync(join(tmpdir(), 'game-hub-scores-'));
  const server = await startServer({ DATA_DIR: folder });
  try {
    await openSaved(page, finished(rules, 'tour', { size: 3 }).record, server.url);
    await press(page, 'Post');
    await page.locator('dialog:modal input').fill('Wolfeschlegelstein');
    await look('post');
    await page.keyboard.press('Enter');
    await expect(page.locator('.hub-rank')).toBeVisible();
    await look('posted');
    await page.locator('dialog:modal').getByRole('link').click();
    await expect(page.locator('.hub-standings li')).toBeVisible();
    await look('leaderboard');
    await page.getByRole('radio', { name: 'Dig' }).check();
    await expect(page.getByText('No score')).toBeVisible();
    await look('no score');
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function tourDaily(page, look) {
  await page.goto('2048/?daily=2026-01-02');
  await expect(page.locator('.hub-twist')).toBeVisible();
  await look('practice');
  const end = page.locator('.gh-end');
  await expect(async () => {
    for (const key of 'asdw') await page.keyboard.press(key);
    expect(await end.isVisible()).toBe(true);
  }).toPass({ intervals: [100] });
  await look('daily end');
}

async function tourReview(page, look) {
  await openSaved(page, finished(emojinos, 'tour', {}).record);
  await press(page, 'Review');
  await expectReviewed(page);
  await look('review');
  await page.goto('history/');
  await page.getByRole('radio', { name: 'Accuracy' }).check();
  await look('accuracy');
}

export const TOURS = {
  pages: tourPages,
  days: tourDays,
  daily: tourDaily,
  scores: tourScores,
  room: tourRoom,
  ...Object.fromEntries(Object.keys(GAMES).map((id) => [id, tourGame(id)])),
  editor: tourEditor,
  descent: tourDescent,
  maker: tourMaker,
  worlds: tourWorlds,
  tutorial: tourTutorial,
  review: tourReview,
};
