// Takes the manual's pictures from the built hub, with each game as its bot has left it.
import { bot as bot2048 } from '@games/2048/bot';
import { bot as jamBot } from '@games/bubble-jam/bot';
import type { GameRecord, Rules } from '@games/core';
import { Random } from '@games/core/kit';
import { bot as digBot } from '@games/dig/bot';
import { bot as emojinosBot } from '@games/emojinos/bot';
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import { findBrowser } from '../e2e/browser.ts';
import { hostHub } from '../e2e/host.ts';
import { getGame } from '../src/game-list.ts';

const DOCS = `${import.meta.dirname}/../../../docs`;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1024, height: 640 } };

interface Shot {
  id: string;
  moves: number;
  bot: (state: never) => unknown;
}

const SHOTS: Shot[] = [
  { id: '2048', moves: 890, bot: bot2048 },
  { id: 'dig', moves: 2, bot: digBot },
  { id: 'bubble-jam', moves: 9, bot: jamBot },
  { id: 'emojinos', moves: 30, bot: emojinosBot },
];

function recordOf(rules: Rules, { moves, bot }: Shot): GameRecord {
  const { id: game, version } = rules;
  const [config, seed] = [rules.parseConfig({}), 'picture'];
  const record: GameRecord = { format: 1, game, version, config, seed, moves: [], ticks: 0 };
  let state = rules.start(config, seed);
  while (record.moves.length < moves && rules.status(state) === 'playing') {
    const move = bot(state as never);
    if (move !== undefined) {
      state = rules.play(state, move)?.state;
      record.moves.push([record.ticks, move]);
    }
    if (rules.tick) [state, record.ticks] = [rules.tick(state).state, record.ticks + 1];
  }
  return record;
}

/** A save with one move per page, which its format allows. */
function saveOf(record: GameRecord): string {
  const moves = record.moves.map(([tick, move], index) => ({
    kinds: [[tick - (record.moves[index - 1]?.[0] ?? 0), move]],
    order: '0',
  }));
  return JSON.stringify({
    format: 1,
    savedAt: 0,
    game: { record: { ...record, moves }, undone: [] },
  });
}

const hub = await hostHub();
const browser = await chromium.launch({ executablePath: findBrowser() });

async function screenshot(
  record: GameRecord,
  device: BrowserContextOptions,
  prepare?: (page: Page) => Promise<void>,
): Promise<Buffer> {
  const page = await browser.newPage({ ...device, serviceWorkers: 'block' });
  await page.goto(`${hub.url}icon.svg`);
  const save = { [`game-hub:save:${record.game}`]: saveOf(record) };
  await page.evaluate((values) => void Object.assign(localStorage, values), save);
  await page.goto(`${hub.url}${record.game}/`, { waitUntil: 'networkidle' });
  if (prepare) await prepare(page);
  else if (record.ticks > 0) await page.keyboard.press('p');
  await page.waitForTimeout(700);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

async function saveSideBySide(name: string, pictures: Buffer[]): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 2000, height: 800 } });
  await page.setContent(`
    <style>
      main { display: flex; gap: 16px; width: max-content }
      img { border: 1px solid #8886; border-radius: 20px }
    </style>
    <main>${pictures.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}</main>`);
  await page.locator('main').screenshot({ path: `${DOCS}/${name}.png`, omitBackground: true });
}

async function screenshotInspector(): Promise<void> {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
  await page.goto(`${hub.url}bubble-jam/?seed=picture&inspect`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'animating.popping: breakpoint' }).click();
  for (const name of ['Menu', 'Watch']) await page.getByRole('button', { name }).click();
  await page.getByRole('button', { name: 'Use Watch' }).click();
  await page.getByText('Breakpoint on').waitFor();
  await page.waitForTimeout(700);
  await page.screenshot({ path: `${DOCS}/inspector.png` });
}

async function openReview(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Review' }).click();
  await page.locator('[data-review=done]').waitFor();
}

/** Whole games by a player who has the bot's move two times in three. */
async function screenshotReviews(): Promise<void> {
  const pictures: Buffer[] = [];
  for (const { id, bot } of SHOTS.filter((shot) => shot.id !== 'bubble-jam')) {
    const rules = await getGame(id).loadRules();
    const random = Random.fromSeed('picture');
    const player = (state: never): unknown =>
      bot(state) === undefined || random.below(3) > 0
        ? bot(state)
        : random.pick(rules.moves(state));
    const record = recordOf(rules, { id, moves: Infinity, bot: player });
    const colorScheme = pictures.length % 2 === 0 ? 'light' : 'dark';
    pictures.push(await screenshot(record, { ...PHONE, colorScheme }, openReview));
  }
  await saveSideBySide('review', pictures);
}

const phones: Buffer[] = [];
for (const shot of SHOTS) {
  const record = recordOf(await getGame(shot.id).loadRules(), shot);
  const dark = await screenshot(record, { ...PHONE, colorScheme: 'dark' });
  await saveSideBySide(shot.id, [await screenshot(record, LAPTOP), dark]);
  phones.push(phones.length % 2 === 0 ? await screenshot(record, PHONE) : dark);
}
await saveSideBySide('games', phones);
await screenshotReviews();
await screenshotInspector();
await Promise.all([browser.close(), hub.close()]);
