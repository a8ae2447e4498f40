import AxeBuilder from '@axe-core/playwright';
import { bundle } from './bundle.fixture.ts';
import { plugGamepad } from './gamepad.fixture.ts';
import { HUB } from './host.ts';
import { expect, OPEN_BOARD, test } from './hub.fixture.ts';
import { press } from './press.fixture.ts';
import { slowUnless } from './slow.ts';

const RECORDING = `${HUB}/../../packages/react/src/testing/recording.fixture.ts`;

/** Keeps each context that the page opens, and counts the notes that it starts. */
const spyOnAudio = (page) =>
  page.addInitScript(() => {
    Object.assign(globalThis, { contexts: [], notes: 0 });
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        globalThis.contexts.push(this);
      }
      createBufferSource() {
        globalThis.notes++;
        return super.createBufferSource();
      }
      createOscillator() {
        globalThis.notes++;
        return super.createOscillator();
      }
    };
  });

test('every sound is short and clean, and the games are about as loud', async ({ page }) => {
  await page.addScriptTag({ content: await bundle(RECORDING, 'recording') });
  const games = await page.evaluate(() => {
    const { GAMES, recordEach, recordFlood } = globalThis.recording;
    return Promise.all(
      GAMES.map(async (id) => ({ id, each: await recordEach(id), flood: await recordFlood(id) })),
    );
  });

  for (const { id, each, flood } of games) {
    for (const { name, peak, loudness, end, edge } of each) {
      const which = `${id}: ${name}`;
      expect(peak, which).toBeLessThan(0.5);
      expect(loudness, which).toBeGreaterThan(-42);
      expect(end, which).toBeLessThan(/win|loss|finish/.test(name) ? 1.7 : 0.8);
      expect(edge, which).toBeLessThan(0.01);
    }
    expect(flood.peak, id).toBeLessThan(0.9);
    expect(flood.end, id).toBeLessThan(0.53);
    expect(flood.edge, id).toBeLessThan(0.01);
  }
  const levels = games.map(({ each }) => Math.max(...each.map(({ loudness }) => loudness)));
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(3);
});

for (const [id, world] of [
  ...['2048', 'dig', 'bubble-jam', 'emojinos'].map((game) => [game]),
  ...['sweetShop', 'seaside', 'orchard'].map((name) => ['bubble-jam', name]),
  ['dig', 'descent'],
]) {
  test(
    `the music of ${world ?? id} is clean, under the effects, and follows the tension`,
    slowUnless(id === 'dig' && !world),
    async ({ page }) => {
      await page.addScriptTag({ content: await bundle(RECORDING, 'recording') });
      const [calm, tense, effects] = await page.evaluate(
        ([game, piece]) => {
          const { recordEach, recordMusic } = globalThis.recording;
          return Promise.all([
            recordMusic(game, 0, 8, piece),
            recordMusic(game, 1, 8, piece),
            recordEach(game),
          ]);
        },
        [id, world],
      );
      const levels = effects.map(({ loudness }) => loudness).sort((a, b) => a - b);
      for (const { peak, loudness, end, edge, step } of [calm, tense]) {
        expect(peak).toBeLessThan(0.15);
        expect(loudness).toBeGreaterThan(-42);
        expect(loudness).toBeLessThan(levels[levels.length >> 1] - 3);
        expect(end).toBeLessThan(8.3);
        expect(edge).toBeLessThan(0.001);
        expect(step).toBeLessThan(0.02);
      }
      expect(tense.beats).toBeGreaterThan(1.15 * calm.beats);
      expect(tense.energy).toBeGreaterThan(1.15 * calm.energy);
    },
  );
}

for (const [id, keys] of Object.entries({
  2048: ['ArrowLeft'],
  dig: ['Space'],
  'bubble-jam': ['Space'],
  emojinos: ['ArrowUp', 'Enter'],
})) {
  test(
    `${id} fetches and opens nothing for sound until a key, and its first move is heard`,
    slowUnless(id === 'dig'),
    async ({ page, game }) => {
      const fetched = [];
      page.on('request', (request) => fetched.push(request.url()));
      const soundChunks = () => fetched.filter((url) => /\/(devices|sounds|music)-/.test(url));
      await spyOnAudio(page);
      await page.addInitScript(() => {
        localStorage['game-hub:settings'] = '{"format":1,"music":"off"}';
      });
      let resolve;
      const hasMoved = new Promise((given) => (resolve = given));
      await page.route('**/sounds-*.js', (route) => hasMoved.then(() => route.continue()));
      await game.open(`${id}/?seed=a`);
      await game.root.dispatchEvent('click');
      expect(await page.evaluate(() => globalThis.contexts.length)).toBe(0);
      expect(soundChunks()).toEqual([]);

      for (const key of keys) await page.keyboard.press(key);
      await game.expectMoves(1);
      // Stopped, so that no later sound of the game can pass for the first.
      if (id !== '2048') await page.keyboard.press('p');
      await expect(game.root).not.toHaveAttribute('data-state', 'animating');
      resolve();
      await expect.poll(() => page.evaluate(() => globalThis.notes)).toBeGreaterThan(0);
      expect(soundChunks().join()).not.toContain('music');
      expect(await page.evaluate(() => globalThis.contexts.map(({ state }) => state))).toEqual([
        'running',
      ]);
    },
  );
}

test('the hub plays music, with the effects off too', async ({ page, game }) => {
  await spyOnAudio(page);
  await page.addInitScript(() => {
    localStorage['game-hub:settings'] = '{"format":1,"effects":"off"}';
  });
  await game.open('2048/?seed=a');
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => page.evaluate(() => globalThis.notes)).toBeGreaterThan(2);
});

test('a game goes on when its sounds do not load', async ({ page, game }) => {
  await game.openOn({ board: OPEN_BOARD });
  await page.route('**/*.js', (route) => route.abort());
  const failure = page.waitForEvent('requestfailed');
  await page.keyboard.press('ArrowLeft');
  await failure;
  await page.keyboard.press('ArrowRight');
  await game.expectMoves(2);
});

test('a gamepad plays, and operates a dialog', async ({ page, game }) => {
  const tap = await plugGamepad(page);
  const [A, B, DOWN] = [0, 1, 13];
  await game.openOn({ board: OPEN_BOARD });
  await expect.poll(() => tap(DOWN).then(() => game.root.getAttribute('data-moves'))).not.toBe('0');
  // Over a slow frame the button repeats.
  const moves = await game.root.getAttribute('data-moves');

  await press(page, 'Help');
  await expect(page.getByRole('heading', { name: 'Gamepad' })).toBeVisible();
  await tap(B);
  await expect(page.getByRole('dialog')).toBeHidden();
  await game.expectMoves(moves);

  await page.getByRole('button', { name: 'Board size' }).click();
  await page.getByRole('button', { name: /^3×3/ }).waitFor();
  await tap(DOWN);
  await expect(page.getByRole('button', { name: /^3×3/ })).toHaveCSS('outline-style', 'solid');
  await tap(A);
  await expect(game.grid).toHaveAccessibleName(/3 by 3/);
});

test('a dialog animates as `data-motion` says, or else as the system does', async ({
  page,
  game,
}) => {
  await game.open();
  await press(page, 'Help');
  for (const [reducedMotion, motion, animation] of [
    ['reduce', 'system', 'none'],
    ['reduce', 'full', 'gh-rise'],
    ['no-preference', 'reduced', 'none'],
    ['no-preference', 'system', 'gh-rise'],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await game.root.evaluate((root, value) => (root.dataset.motion = value), motion);
    await expect(page.getByRole('dialog')).toHaveCSS('animation-name', animation);
  }
});

const EVERY_TILE = [0, 1, 2, 3, 4]
  .map((row) => [1, 2, 3, 4, 5].map((column) => 2 ** Math.min(row * 5 + column, 17)).join(' '))
  .join('\n');

for (const id of ['2048', 'dig', 'bubble-jam', 'emojinos']) {
  test(
    `in high contrast, the text of ${id} is at 7:1`,
    slowUnless(id === '2048'),
    async ({ page, game }) => {
      await page.emulateMedia({ contrast: 'more', reducedMotion: 'reduce' });
      if (id === '2048') await game.openOn({ board: EVERY_TILE, goal: 2 ** 18 });
      else await game.open(`${id}/?seed=a`);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        const axe = new AxeBuilder({ page }).include('[data-game]').setLegacyMode();
        const { violations, passes } = await axe.withRules('color-contrast-enhanced').analyze();
        expect(violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))).toEqual([]);
        // Axe lets large text pass with less.
        const ratios = passes[0].nodes.map(({ any }) => any[0].data.contrastRatio).filter(Boolean);
        expect(Math.min(...ratios)).toBeGreaterThanOrEqual(7);
      }
    },
  );
}

test('`data-contrast` comes before the system, also on a canvas', async ({ page, game }) => {
  await game.open('dig/?seed=a');
  const canvas = game.root.locator('canvas');
  /** The sky, at the top left. */
  const isBlack = () =>
    canvas.evaluate((shown) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(shown, 0, 0);
      return context.getImageData(0, 0, 1, 1).data.join() === '0,0,0,255';
    });
  for (const [system, contrast, isHigh] of [
    ['no-preference', 'high', true],
    ['more', 'normal', false],
    ['more', 'system', true],
  ]) {
    await page.emulateMedia({ contrast: system });
    await game.root.evaluate((root, value) => (root.dataset.contrast = value), contrast);
    await expect.poll(isBlack).toBe(isHigh);
  }
});
