import { readFile } from 'node:fs/promises';
import { fragmentFor } from '../link.ts';
import { expect, test, TWO_STEPS } from './emojinos.fixture.ts';

test('the editor loads only when it is opened', async ({ page, garden }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const editors = () => scripts.filter((url) => /\/(drawer|picker)-/.test(url));
  await garden.openOn(TWO_STEPS);
  expect(editors()).toEqual([]);
  await garden.press('Edit rules', 'Text');
  expect(editors()).toHaveLength(2);
});

test('an editor that fails to download says so, and the game goes on', async ({ page, garden }) => {
  await page.route('**/assets/drawer-*.js', (route) => route.abort());
  await garden.openOn(TWO_STEPS);
  await garden.press('Edit rules');
  await expect(page.getByRole('alert')).toContainText('This part did not load');
  await garden.cell(2, 0).click();
  await garden.expectMoves(1);
});

test('a shared link opens the rules and board, and leaves the game in play alone', async ({
  page,
  garden,
}) => {
  await garden.open('emojinos/');
  await garden.press('Modes', 'Sandbox', 'Edit rules', 'Text');
  await page.getByRole('textbox').fill('🐌 🌱 -> . 🐌');
  await garden.press('Keep and share', 'Share rules');
  const link = await page.getByLabel('Link').inputValue();
  await garden.press('Done', 'Modes', 'Garden');
  const inPlay = await garden.grid.textContent();

  await page.goto(link);
  await expect(page.getByRole('list', { name: 'Rules' })).toHaveText('1🐌🌱🐌');
  await expect(garden.grid).toHaveText('🔥🌱🌱🌱');
  await garden.cell(2, 0).click();
  await garden.open('emojinos/');
  await expect(garden.grid).toHaveText(inPlay);
});

test('a link that is cut short, or holds bad rules, names the cause', async ({ page }) => {
  await page.goto(`emojinos/${fragmentFor(TWO_STEPS).slice(0, -9)}`);
  await expect(page.getByRole('alert')).toContainText('cut short');
  await page.goto(`emojinos/${fragmentFor({ rules: '<b>' })}`);
  await expect(page.getByRole('alert')).toContainText('Line 1: "<"');
});

test('rules are saved as a file, and opened from one', async ({ page, garden }) => {
  const text = '# mine\n🐌 🌱 -> . 🐌';
  await garden.openOn(TWO_STEPS);
  await garden.press('Edit rules', 'Keep and share');
  const buffer = Buffer.from(`\ufeff${text.replace('\n', '\r\n')}`, 'utf16le');
  await page
    .getByLabel('Rule file')
    .setInputFiles({ name: 'snails.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByText('1 rule in play.')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    garden.press('Save as a file'),
  ]);
  expect(download.suggestedFilename()).toBe('snails.txt');
  expect(await readFile(await download.path(), 'utf8')).toBe(text);
});
