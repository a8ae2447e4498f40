import de from '@games/react/locales/de';
import { crowding, faults } from '../faults.fixture.ts';
import { expect } from '../hub.fixture.ts';
import { SLOW } from '../slow.ts';
import { test } from './embedding.fixture.ts';

/** An app's own German, which is longer than the locale's. */
const labels = {
  Score: 'Punktestand',
  Best: 'Höchstwert',
  Hint: 'Hinweis',
  'New game': 'Neues Spiel starten',
  'Play again': 'Noch einmal spielen',
};

const BOXES = [
  { width: 375, height: 667 },
  { width: 320, height: 520 },
  { width: 667, height: 375 },
  { width: 800, height: 600 },
  { width: 1280, height: 720 },
];

/** A game that has `Undo` and `Redo` in use after these keys, and one that they end. */
const GAMES = {
  2048: [['ArrowDown'], { board: '128 . .\n128 . .\n. . .' }],
  dig: [['Space'], { board: 'r\nR' }],
  'bubble-jam': [['Space'], { mode: 'timed', board: '' }],
  emojinos: [['ArrowUp', 'Enter'], { level: 1 }],
};

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [id, [keys, brief]] of Object.entries(GAMES)) {
  test(`long German words fit in every layout of ${id}`, SLOW, async ({ page, show }) => {
    const found = [];
    async function look(screen) {
      for (const { width, height } of BOXES) {
        await page.setViewportSize({ width: width + 16, height: height + 16 });
        const all = [...(await page.evaluate(faults)), ...(await page.evaluate(crowding))];
        found.push(...all.map((fault) => `${screen}, ${width}×${height}: ${fault}`));
      }
    }
    const parent = { height: 'calc(100vh - 16px)' };
    const props = { id, parent, locale: de, labels, autoFocus: true, seed: 'a' };

    await show(props);
    await expect(page.locator('.gh-surface :focus')).toBeVisible();
    await look('start');
    if (id === '2048') {
      for (const key of ['ArrowDown', 'ArrowLeft', 'u']) await page.keyboard.press(key);
      await page.getByRole('button', { name: 'Ja, Rückgängig' }).click();
      await expect(page.getByRole('button', { name: 'Wiederholen' })).toBeVisible();
      await look('undone');
    }

    await show();
    await show({ ...props, config: brief });
    await expect(page.locator('.gh-surface :focus, .gh-end').first()).toBeVisible();
    for (const key of keys) await page.keyboard.press(key);
    await expect(page.locator('.gh-end-card')).toBeVisible();
    await look('end');
    expect(found).toEqual([]);
  });
}
