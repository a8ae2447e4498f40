import { rules as dig } from '@games/dig';
import { readFileSync } from 'node:fs';
import { finished } from '../../scores/e2e/records.ts';
import { backupFile } from '../src/links/files.ts';
import { challengeFragment } from '../src/links/fragments.ts';
import { expectAccessible } from './axe.fixture.ts';
import { expectInHistory, openFile } from './history.fixture.ts';
import { expect, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW } from './slow.ts';

const sample = (name) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/samples/${name}.json`, 'utf8'));
const rows = (page) => page.getByRole('list', { name: 'Games' }).getByRole('listitem');

async function store(page, values) {
  await page.goto('icon.svg');
  await page.evaluate((all) => Object.assign(localStorage, all), values);
}

async function importValues(page, values) {
  const buffer = Buffer.from(await backupFile(values, 'day').text());
  await openFile(page, { name: 'export.json', mimeType: 'application/json', buffer });
}

function saveOf(game, config, seed, savedAt = 0, moves = []) {
  const record = { format: 1, game, version: 1, config, seed, moves, ticks: 0 };
  return JSON.stringify({ format: 1, savedAt, game: { record, undone: [] } });
}

test('the release’s history moves to IndexedDB, where games are deleted and brought back', async ({
  page,
  game,
}) => {
  await store(page, sample('release-0.1.0/export').values);
  await page.goto('history/?game=dig');
  await expect(rows(page)).toHaveCount(2);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(':history:');

  await press(page, /^Delete 8\.00 s/);
  await expect(rows(page)).toHaveCount(1);
  await expectAccessible(page.locator('main'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: /^Replay 8\.00 s/ })).toBeVisible();

  await press(page, 'Delete all 2 games');
  await press(page, 'Cancel');
  await press(page, 'Delete all 2 games');
  await press(page, 'Delete 2 games');
  await expect(page.getByText('No finished game of Dig yet')).toBeVisible();
  await game.open('dig/?seed=arh6px9gtq');
  await page.goto('history/?game=2048');
  await page.getByRole('link', { name: 'Replay 104' }).click();
  await page.getByRole('slider').press('End');
  await game.expectMoves(24);
  await expectInHistory(page, 3);
});

test('a win is kept though its page is left at once, and is offered to go on', async ({
  page,
  game,
}) => {
  await game.openOn({ board: '2 2 .\n. . .\n. . .', goal: 4 });
  await game.root.evaluate((root) => {
    // The database never answers.
    indexedDB.open = () => Object.create(IDBOpenDBRequest.prototype);
    root.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
    location.assign('../');
  });
  await expect(page.locator('.hub-card', { hasText: '2048' })).toContainText('Continue');
  await page.getByRole('link', { name: 'History' }).click();
  await expect(rows(page)).toHaveText([/^4 Won/]);
  await expect(page.getByText(/^Persistent storage is not granted/)).toBeVisible();
});

test('a win by a key that comes as the board appears is kept', SLOW, async ({ page, game }) => {
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      const root = document.querySelector('[data-game]');
      root?.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      if (root) observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  });
  await game.openOn({ board: '2 2 .\n. . .\n. . .', goal: 4 });
  await game.expectMoves(1);
  await page.goto('history/');
  await expect(rows(page)).toHaveText([/^4 Won/]);
});

test('an imported sandbox and the player’s own both open again', SLOW, async ({ page, game }) => {
  const key = 'game-hub:save:emojinos:sandbox';
  const sandbox = (tile) =>
    saveOf('emojinos', { mode: 'sandbox', rules: `${tile} -> 🐚`, board: '🌱' }, tile);
  await store(page, {
    [key]: sandbox('🐌'),
    'game-hub:emojinos:mode': '{"format":1,"mode":"sandbox"}',
  });
  await importValues(page, { [key]: sandbox('🦀') });
  await expect(page.getByRole('status')).toContainText('the file’s Emojinos (Sandbox)');

  await rows(page).getByRole('link', { name: 'Continue' }).click();
  await expect(page.locator('.gh-emo-rules')).toContainText('🦀');
  await page.reload();
  await expect(page.locator('.gh-emo-rules')).toContainText('🦀');
  await game.open('emojinos/');
  await expect(page.locator('.gh-emo-rules')).toContainText('🐌');
});

test('an old save by seed moves to the history, and goes on', SLOW, async ({ page, game }) => {
  const config = { size: 3, goal: 256, board: '. . .\n. 2 .\n. . .' };
  const moves = [{ kinds: [[0, 'left']], order: '0' }];
  const saves = Array.from({ length: 101 }, (_, at) => [
    `game-hub:save:2048:seed:s${at}`,
    saveOf('2048', config, `s${at}`, at, moves),
  ]);
  await store(page, Object.fromEntries(saves));
  await game.open();
  await page.waitForFunction(() => !('game-hub:save:2048:seed:s0' in localStorage));
  await page.goto('history/');
  await rows(page).getByRole('link', { name: 'Continue' }).click();
  await game.expectMoves(1);
  await page.keyboard.press('ArrowRight');
  await page.goBack();
  // Its new save may have moved the next oldest to the history too.
  await rows(page).getByRole('link', { name: 'Continue' }).last().click();
  await game.expectMoves(2);
});

test('a second try at the daily is offered beside its result', SLOW, async ({ page, game }) => {
  await page.clock.setSystemTime(new Date('2026-12-25T12:00'));
  await store(page, sample('export-1').values);
  await page.goto('');
  const today = page.getByRole('link', { name: /^Today’s Dig/ });
  await expect(today).toHaveText(/Dig 12\.61 s/);
  await today.click();
  await game.expectMoves(0);
  await page.keyboard.press('Space');
  await page.goto('');
  await expect(today).toHaveText(/Dig Continue 12\.61 s/);
});

test('a finished challenge keeps its result after a reload', SLOW, async ({ page, game }) => {
  const challenge = { seed: 'a', config: { board: '2 2 .\n. . .\n. . .', goal: 4 }, score: 8 };
  await game.open(`2048/${await challengeFragment(challenge)}`);
  await page.keyboard.press('ArrowLeft');
  await page.reload();
  await expect(page.getByText('4 short of 8')).toBeVisible();

  const { record: ghost } = finished(dig, 'a', { board: 'r R\nB B' });
  await game.open(`dig/${await challengeFragment({ ghost })}`);
  await page.keyboard.down('Space');
  const result = page.getByText(/short of|You beat|A tie/);
  const text = await result.textContent();
  await page.reload();
  await expect(result).toHaveText(text);
});

test('Share in someone else’s replay calls nothing the player’s own', SLOW, async ({ page }) => {
  await page.goto(sample('links-1').watch);
  await page.getByRole('slider').waitFor();
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toContainText('with 24 to beat');
  await expect(page.getByRole('dialog')).not.toContainText(/\b(my|your)\b/);
});
