import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { CHROME, findBrowser } from '../e2e/browser.ts';
import { hostFolder, hostHub } from '../e2e/host.ts';
import { chainSpeed } from './chain-speed.ts';
import { chainStall } from './chain-stall.ts';
import { digFrames } from './dig-frames.ts';
import { embedWeight } from './embed-weight.ts';
import { inspectorMemory } from './inspector-memory.ts';
import { jamFrames } from './jam-frames.ts';
import { jamSpeed } from './jam-speed.ts';
import { lateFrames } from './late-frames.ts';
import { longGame } from './long-game.ts';
import { longSandbox } from './long-sandbox.ts';
import { mountMemory } from './mount-memory.ts';
import { moveCost } from './move-cost.ts';
import { pageWeight } from './page-weight.ts';
import { rulesSpeed } from './rules-speed.ts';
import { scrubbing } from './scrubbing.ts';
import { tenYears } from './ten-years.ts';

// pnpm runs this in the hub's folder, and INIT_CWD is where the command was typed.
const [argument] = process.argv.slice(2).filter((word) => word !== '--');
const folder = argument && resolve(process.env.INIT_CWD ?? '.', argument);
if (folder && !existsSync(`${folder}/index.html`)) {
  throw new Error(`${folder} has no index.html. Name the folder of the original 2048, or none.`);
}
const executablePath = findBrowser();
if (!executablePath) throw new Error(`The benchmark needs a browser. ${CHROME.howToGetOne}`);

console.log(`${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}`);
await embedWeight();
rulesSpeed();
chainSpeed();
jamSpeed();

const browser = await chromium.launch({ executablePath });
const hub = await hostHub();
const original = folder ? await hostFolder(folder) : undefined;
try {
  console.log(`Chromium ${browser.version()}`);
  const url = `${hub.url}2048/`;
  await pageWeight(browser, url);
  await pageWeight(browser, `${hub.url}emojinos/`);
  await pageWeight(browser, `${hub.url}dig/`);
  await pageWeight(browser, `${hub.url}bubble-jam/`);
  await jamFrames(browser, `${hub.url}bubble-jam/`);
  await digFrames(browser, `${hub.url}dig/`);
  await scrubbing(browser, hub.url);
  await inspectorMemory(browser, `${hub.url}bubble-jam/`);
  await mountMemory(browser);
  await chainStall(browser, `${hub.url}emojinos/`);
  await longSandbox(browser, `${hub.url}emojinos/`);
  await moveCost(browser, { url, originalUrl: original?.url, pace: 8, games: 4 });
  // At this pace a move is not hurried, and has more to draw.
  await moveCost(browser, { url, originalUrl: original?.url, pace: 4, games: 1 });
  if (!original) console.log('  To compare with the original, name its folder: pnpm bench FOLDER');
  await lateFrames(browser, url);
  await longGame(browser, url);
  await tenYears(browser, hub.url);
} finally {
  await Promise.all([browser.close(), hub.close(), original?.close()]);
}
