import de from '../src/locales/de.ts';
import es from '../src/locales/es.ts';
import ja from '../src/locales/ja.ts';
import { crowding, faults } from './faults.fixture.ts';
import { expect, PHONE, test } from './hub.fixture.ts';
import { test as offlineTest, visit } from './offline.fixture.ts';
import { press } from './press.fixture.ts';
import { SLOW } from './slow.ts';
import { TOURS } from './tour.fixture.ts';

const LANGUAGES = { de, es, ja };

/** The screens that are the same in every game. */
const ALIKE = ['Settings', 'Share', 'warning', 'inspector'];

/** Chooses a language as another tab would, so that the screen stays as it is. */
async function switchTo(page, language) {
  await page.evaluate((choice) => {
    const key = 'game-hub:settings';
    localStorage.setItem(key, JSON.stringify({ format: 1, language: choice }));
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  const say = (phrase) => LANGUAGES[language]?.[phrase] ?? phrase;
  if (await page.locator('#app').count()) {
    await expect(page.locator(`[title="${say('Settings')}"]`).first()).toBeAttached();
  } else {
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText(say('Page not found'));
  }
}

/** Runs in the page. All that can be read or heard, but for code and the developer's tools. */
function texts() {
  // The Embed page's game has a language of its own.
  const notTranslated = 'noscript, code, pre, textarea, .hub-inspection, .hub-embed [data-game]';
  // These stay in the language that they were said in.
  const said = '[role=status], [role=alert], .gh-tip';
  const elements = [...document.querySelectorAll('title, body *')].filter(
    (element) => !element.closest(`${notTranslated}, ${said}`),
  );
  return elements.flatMap((element) => [
    ...['aria-label', 'title', 'placeholder'].flatMap((name) => element.getAttribute(name) ?? []),
    ...(element.childElementCount === 0 ? element.textContent.trim().split(' · ') : []),
  ]);
}

/** The screens that the tours pass without a look, or leave out. */
async function tourMore(page, look) {
  await page.goto('');
  await page.locator('[name=score-server]').evaluate((meta) => (meta.content = 'api/'));
  await look('home with scores');
  await page.goto('bubble-jam/?mode=adventure');
  await press(page, 'Start');
  await press(page, 'Pause');
  await look('paused');
  await press(page, 'Menu');
  await expect(page.getByRole('button', { name: 'Top ten' })).toBeVisible();
  await look('menu');
  await page.goto('emojinos/?mode=duel-hard');
  await expect(page.getByRole('button', { name: /Duel/ })).toBeVisible();
  await look('duel');
  for (const mode of ['Duel', 'Puzzles']) {
    await press(page, /Duel to/);
    await page.getByRole('dialog').getByRole('button', { name: mode }).first().click();
    await look(mode);
    await page.reload();
  }
}

test.describe('on a phone', () => {
  // A mobile browser would widen its viewport to fit what sticks out.
  test.use({
    viewport: PHONE.viewport,
    hasTouch: true,
    acceptsHelp: false,
    contextOptions: { reducedMotion: 'reduce' },
  });

  for (const [name, tour] of Object.entries({ ...TOURS, more: tourMore })) {
    test(`every language is whole, and fits: ${name}`, SLOW, async ({ page }) => {
      test.slow();
      const found = [];
      await tour(page, async (screen) => {
        if (name !== '2048' && ALIKE.includes(screen)) return;
        for (const [language, labels] of Object.entries(LANGUAGES)) {
          await switchTo(page, language);
          await page.evaluate(() => document.fonts.ready);
          const own = new Set(Object.values(labels));
          const english = (await page.evaluate(texts)).filter(
            (text) => Object.hasOwn(labels, text) && !own.has(text),
          );
          const all = [
            ...(await page.evaluate(faults)),
            ...(await page.evaluate(crowding)),
            ...english.map((text) => `English: ${text}`),
          ];
          found.push(...all.map((fault) => `${screen}, ${language}: ${fault}`));
        }
        await switchTo(page, 'en');
      });
      expect([...new Set(found)]).toEqual([]);
    });
  }
});

const phrasesFetchedBy = (page) => {
  const languages = new Set();
  page.on('request', (request) => languages.add(/\/phrases\/(\w+)/.exec(request.url())?.[1]));
  return () => [...languages].filter(Boolean);
};

test('an English page fetches no phrases', SLOW, async ({ page, game }) => {
  const fetched = phrasesFetchedBy(page);
  await game.open();
  expect(fetched()).toEqual([]);
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the hub is German from its first paint, until another is chosen', async ({
    page,
    game,
  }) => {
    const fetched = phrasesFetchedBy(page);
    await page.addInitScript(() => {
      globalThis.shown = '';
      new MutationObserver(() => {
        globalThis.shown += document.getElementById('app')?.textContent;
      }).observe(document, { childList: true, subtree: true });
    });
    await game.open('2048/?seed=a');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de-AT');
    await page.keyboard.press('ArrowDown');
    await game.expectSaid('Nach unten geschoben.');
    expect(await page.evaluate(() => globalThis.shown)).not.toMatch(/New game|All games|Today/);
    expect(fetched()).toEqual(['de']);

    await page.getByRole('button', { name: 'Einstellungen' }).click();
    await page.getByRole('radio', { name: '日本語' }).check();
    await expect(page.getByRole('dialog', { name: '設定' })).toBeVisible();
    await expect(game.root).toHaveAttribute('lang', 'ja');
    await game.expectMoves(1);

    await page.goto('history/');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('履歴');
    await expect(page).toHaveTitle('履歴 · Game Hub');
  });

  test('phrases that cannot be fetched leave the page in English', SLOW, async ({ page, game }) => {
    await page.route('**/phrases/*', (route) => route.abort());
    await game.open();
    await expect(page.getByRole('button', { name: 'New game' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  test('a bad link and a bad file are explained in German', SLOW, async ({ page }) => {
    await page.goto('dig/#watch=2.90.abc');
    await expect(page.getByRole('alert')).toContainText('3 von 90 Zeichen kamen an');
    await page.goto('history/');
    const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from('') };
    await page.locator('input[type=file]').setInputFiles(file);
    await expect(page.getByRole('status')).toHaveText(
      'a.json ließ sich nicht öffnen. Die Datei ist leer.',
    );
  });

  offlineTest('the language in use, and no other, works offline', SLOW, async ({ page }) => {
    const cached = () =>
      page.evaluate(async () => {
        const all = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        const languages = all.flat().flatMap(({ url }) => /\/phrases\/(\w+)/.exec(url)?.[1] ?? []);
        return [...new Set(languages)];
      });
    await visit(page, '');
    expect(await cached()).toEqual(['de']);

    await page.getByRole('button', { name: 'Einstellungen' }).click();
    await page.getByRole('radio', { name: 'Español' }).check();
    const worker = () =>
      page.evaluate(() => {
        const { scriptURL, state } = navigator.serviceWorker.controller;
        return `${new URL(scriptURL).search} ${state}`;
      });
    await expect.poll(worker).toBe('?lang=es activated');
    await expect(page.getByRole('dialog', { name: 'Ajustes' })).toBeVisible();

    await page.context().setOffline(true);
    await page.goto('emojinos/');
    await page.getByRole('button', { name: 'Menú' }).click();
    await page.getByRole('button', { name: 'Ayuda' }).click();
    await expect(page.getByRole('dialog')).toContainText('Pon una ficha junto a otra.');
  });
});
