import { writeFileSync } from 'node:fs';
import { expectAccessible } from './axe.fixture.ts';
import { test } from './embedding/elements.fixture.ts';
import { hostApp } from './embedding/site.ts';
import { expect, LAPTOP, PHONE } from './hub.fixture.ts';
import { SLOW } from './slow.ts';

test.describe('on a laptop', () => {
  test.use({ ...LAPTOP, permissions: ['clipboard-read', 'clipboard-write'] });

  test('the Embed page shows the props live, and copies their code', async ({ page, game }) => {
    await page.goto('');
    await page.getByRole('link', { name: 'Embed' }).click();
    await page.getByRole('radio', { name: 'Dig' }).check();
    await page.getByLabel('Seed').fill('a "b" &amp;');
    await page.getByLabel('Config').fill('{"difficulty": "hard"}');
    await page.getByRole('radio', { name: 'Dark' }).check();
    await page.getByRole('radio', { name: 'Serif' }).check();
    await expect(game.root).toHaveAttribute('data-theme', 'dark');
    await expect(game.root).toHaveCSS('font-family', 'Georgia, serif');
    await expect(page.getByRole('button', { name: 'Difficulty: Hard' })).toBeVisible();
    await page.getByRole('button', { name: 'Dig', exact: true }).click();
    await expect(page.getByText('onMove({"move":"dig"')).toBeVisible();

    await page.getByRole('button', { name: 'Copy the code' }).click();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    for (const line of [
      'import { Dig } from "@games/react/dig";',
      'seed={"a \\"b\\" &amp;"}',
      'config={{ difficulty: "hard" }}',
      'theme="dark"',
    ]) {
      expect(code).toContain(line);
    }
  });

  test('the preview is as wide as the code says, or says that it has no room', async ({
    page,
    game,
  }) => {
    await game.open('embed/');
    await page.getByRole('slider', { name: 'Width' }).fill('800');
    for (const width of [1280, 1440, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      await expect(game.root).toHaveCSS('width', '800px');
    }
    await page.setViewportSize({ width: 1000, height: 800 });
    await expect(page.getByText('Shown 620 px wide')).toBeVisible();
  });
});

test.describe('the code that the page writes', SLOW, () => {
  test.use(LAPTOP);

  /** Sets an option of every kind, for a game that one move wins. */
  async function codeOf(page, kind) {
    await page.goto('embed/');
    await page.getByLabel('Seed').fill(`'a' & "b" </script>`);
    await page.getByLabel('Config').fill('{"board": "4 4 .\\n. . .\\n. . .", "goal": 8}');
    await page.getByRole('radio', { name: 'Deutsch' }).check();
    await page.getByRole('radio', { name: 'Blue' }).check();
    await page.getByText('Controls').click();
    for (const name of ['New game', 'Review']) await page.getByRole('checkbox', { name }).uncheck();
    await page.getByText('Saves and callbacks').click();
    await page.getByRole('radio', { name: 'Your server' }).check();
    await page.getByLabel('Your text on the end screen').check();
    await page.getByRole('radio', { name: kind }).check();
    await expectToPlay(page);

    const saves = [];
    await page.route('**/api/saves/*', (route) => {
      const text = route.request().postData();
      if (text) saves.push(text);
      return route.fulfill({ status: text ? 204 : 404 });
    });
    return { code: await page.getByRole('group', { name: 'Code' }).textContent(), saves };
  }

  async function expectToPlay(page) {
    await expect(page.getByRole('button', { name: 'Menü' })).toHaveCSS('color', 'rgb(21, 50, 94)');
    await expect(page.locator('[data-game]')).toHaveAttribute('data-state', 'idle');
    await page.getByRole('grid').press('ArrowLeft');
    await expect(page.getByText('★ 8')).toBeVisible();
    await expect(page.locator('.gh-end-actions > *')).toHaveCount(1);
  }

  const expectSaved = (saves) => expect.poll(() => saves.join()).toContain("'a' & ");

  async function playBuilt(page, files) {
    for (const [name, text] of Object.entries(files))
      writeFileSync(test.info().outputPath(name), text);
    const app = await hostApp(test.info().outputPath());
    await page.goto(app.url);
    await expectToPlay(page);
    return app;
  }

  test('runs in a React app', async ({ page }) => {
    const { code, saves } = await codeOf(page, 'React');
    const app = await playBuilt(page, {
      'index.html': '<main></main><script type="module" src="./main.tsx"></script>',
      'main.tsx': `${code}
        import { createRoot } from 'react-dom/client';
        createRoot(document.querySelector('main')).render(<Game />);`,
    });
    await expectSaved(saves);
    await app.close();
  });

  test('runs in a plain page', async ({ page, openPlain }) => {
    const { code, saves } = await codeOf(page, 'Plain HTML');
    await openPlain(code);
    await expectToPlay(page);
    await expectSaved(saves);
  });

  test('runs where a bundler imports the elements, with their workers', async ({ page }) => {
    const { code } = await codeOf(page, 'Plain HTML');
    const app = await playBuilt(page, {
      'index.html': `<meta charset="utf-8">${code.replace('/games/elements.js', './main.js')}`,
      // This app's policy lets a style be set by script alone.
      'main.js': `import '@games/react/elements';
        const game = document.querySelector('game-2048');
        game.style.cssText = game.getAttribute('style');`,
    });
    await page.evaluate(() => document.body.append(document.createElement('game-dig')));
    // A canvas goes to its worker only once that has answered, and then refuses a new size.
    const resize = () => page.locator('game-dig canvas').evaluate((canvas) => (canvas.width += 0));
    await expect(() => expect(resize()).rejects.toThrow('transferControlToOffscreen')).toPass();
    await app.close();
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a bad config gets its message, and axe finds no violation', async ({ page, game }) => {
    await game.open('embed/');
    await page.getByLabel('Config').fill('{"size": 99}');
    await expect(game.root).toContainText('config.size must be');
    await page.getByLabel('Config').fill('{size');
    await expectAccessible(page.getByText('That is not JSON'));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
