import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { CHROME, findBrowser } from '../e2e/browser.ts';
import { hostFolder, hostHub } from '../e2e/host.ts';
import { chainSpeed } from './chain-speed.ts';
import { chainStall } from './chain-stall.ts';
import { digFrames } from './dig-frames.ts';
import { elementWeight } from './element-weight.ts';
import { embedWeight } from './embed-weight.ts';
import { emojinosFrames } from './emojinos-frames.ts';
import { inspectorMemory } from './inspector-memory.ts';
import { jamFrames } from './jam-frames.ts';
import { jamSpeed } from './jam-speed.ts';
import { baselineFrames, lateFrames } from './late-frames.ts';
import { longGame } from './long-game.ts';
import { longSandbox } from './long-sandbox.ts';
import { mountMemory } from './mount-memory.ts';
import { moveCost } from './move-cost.ts';
import { pageWeight } from './page-weight.ts';
import { roomFrames } from './room-frames.ts';
import { rulesSpeed } from './rules-speed.ts';
import { scrubbing } from './scrubbing.ts';
import { tenYears } from './ten-years.ts';

const pageOf = (game: string): string => `${hub.url}${game}/`;

const costAt = (pace: number, games: number): Promise<void> =>
  moveCost(browser, { url: pageOf('2048'), originalUrl: original?.url, pace, games });

const BENCHMARKS: Record<string, () => Promise<void> | void> = {
  'embed-weight': () => embedWeight(browser),
  'element-weight': elementWeight,
  'rules-speed': rulesSpeed,
  'chain-speed': chainSpeed,
  'jam-speed': jamSpeed,
  'page-weight': () => pageWeight(browser, hub.url),
  async 'language-weight'() {
    for (const language of ['en', 'de', 'es', 'ja']) await pageWeight(browser, hub.url, language);
  },
  'baseline-frames': () => baselineFrames(browser),
  'jam-frames': () => jamFrames(browser, pageOf('bubble-jam')),
  'dig-frames': () => digFrames(browser, pageOf('dig')),
  'emojinos-frames': () => emojinosFrames(browser, pageOf('emojinos')),
  'room-frames': () => roomFrames(browser),
  scrubbing: () => scrubbing(browser, hub.url),
  'inspector-memory': () => inspectorMemory(browser, pageOf('bubble-jam')),
  'mount-memory': () => mountMemory(browser),
  'chain-stall': () => chainStall(browser, pageOf('emojinos')),
  'long-sandbox': () => longSandbox(browser, pageOf('emojinos')),
  'move-cost': () => costAt(8, 4),
  // At this pace a move is not hurried, and has more to draw.
  'slow-move-cost': () => costAt(4, 1),
  '2048-frames': () => lateFrames(browser, pageOf('2048')),
  'long-game': () => longGame(browser, pageOf('2048')),
  'ten-years': () => tenYears(browser, hub.url),
};

const words = process.argv.slice(2).filter((word) => word !== '--');
const names = words.filter((word) => Object.hasOwn(BENCHMARKS, word));
// pnpm runs this in the hub's folder, and INIT_CWD is where the command was typed.
const folders = words
  .filter((word) => !names.includes(word))
  .map((word) => resolve(process.env.INIT_CWD ?? '.', word));
const unknown = folders.find((folder) => !existsSync(`${folder}/index.html`));
if (unknown) {
  throw new Error(
    `${unknown} has no index.html. Name the folder of the original 2048, or any of these benchmarks: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
}
const executablePath = findBrowser();
if (!executablePath) throw new Error(`The benchmark needs a browser. ${CHROME.howToGetOne}`);

const browser = await chromium.launch({ executablePath });
const hub = await hostHub();
const original = folders[0] ? await hostFolder(folders[0]) : undefined;
try {
  const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`;
  console.log(`${machine}, Node ${process.version}, Chromium ${browser.version()}`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) await BENCHMARKS[name]?.();
} finally {
  await Promise.all([browser.close(), hub.close(), original?.close()]);
}
