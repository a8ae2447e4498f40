import { expect, test } from '../hub.fixture.ts';
import { SLOW } from '../slow.ts';

test.use({ serviceWorkers: 'block' });

const FIRST_VIEWS = {
  '?mode=puzzle&level=6': /^Modes: Puzzle 6/,
  '?mode=sandbox': 'Zoom in',
};

for (const [query, name] of Object.entries(FIRST_VIEWS)) {
  test(`${query} fetches the code for play only at the first input`, SLOW, async ({ page }) => {
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    const forPlay = () => fetched.filter((url) => /\/(lazy-parts|speech|notes)-/.test(url));
    await page.goto(`emojinos/${query}`, { waitUntil: 'networkidle' });
    await expect(page.getByRole('button', { name })).toBeVisible();
    expect(forPlay()).toEqual([]);

    await page.keyboard.press('ArrowUp');
    await expect(page.locator('.gh-game [role=status]')).toContainText(/row \d/i);
    expect(forPlay()).not.toEqual([]);
  });
}
