// What a game adds to an app: a Vite production build that shows it, with its CSS, less one that
// shows a paragraph. Each file that it fetches is gzipped at the default level.
import type { Browser } from '@playwright/test';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundleOf } from '../e2e/embedding/bundle-of.ts';
import { games } from '../src/game-list.ts';
import { openPage, untilFetched } from './open-page.ts';
import { report } from './report.ts';

/** Every request for it is answered from the build, so no server is needed. */
const APP = 'http://localhost/';
const TYPES: Record<string, string> = { '.js': 'text/javascript', '.css': 'text/css' };
/** Some of these make a move in each game. */
const KEYS = ['ArrowUp', 'Enter', 'ArrowLeft', 'Space'];

/** Gzipped kB. `play` is what the first input and the first move fetch. */
type Weights = Record<'script' | 'css' | 'play', number>;

/** Shows a game in an app of its own, on a laptop, and weighs all that the browser asks for. */
async function weigh(browser: Browser, game?: (typeof games)[number]): Promise<Weights> {
  const files = await bundleOf(game);
  const tags = files.flatMap((file) => {
    if (file.fileName.endsWith('.css')) return `<link rel="stylesheet" href="${file.fileName}">`;
    return 'isEntry' in file && file.isEntry
      ? `<script type="module" src="${file.fileName}"></script>`
      : [];
  });
  const html = `<!doctype html><meta charset="utf-8">${tags.join('')}<main></main>`;

  const weights = { script: 0, css: 0, play: 0 };
  let isPlaying = false;
  const page = await openPage(browser);
  await page.context().route('**', (route) => {
    const file = files.find(({ fileName }) => route.request().url() === APP + fileName);
    if (!file) return route.fulfill({ contentType: 'text/html', body: html });
    const body = Buffer.from(file.type === 'chunk' ? file.code : file.source);
    const type = extname(file.fileName);
    weights[isPlaying ? 'play' : type === '.css' ? 'css' : 'script'] +=
      gzipSync(body).length / 1000;
    return route.fulfill({ contentType: TYPES[type], body });
  });
  await page.goto(APP);
  if (game) {
    await untilFetched(page, () => weights.script);
    isPlaying = true;
    for (const key of KEYS) await page.locator('.gh-surface [tabindex]').press(key);
    await page.waitForSelector('[data-moves]:not([data-moves="0"])');
    await untilFetched(page, () => weights.play);
  }
  await page.close();
  return weights;
}

export async function embedWeight(browser: Browser): Promise<void> {
  const react = await weigh(browser);
  for (const game of games) {
    const { script, css, play } = await weigh(browser, game);
    const most = game.id === '2048' ? 42 : 60;
    report(`${game.name} adds to a React app, gzipped`, script - react.script + css, 'kB', {
      most,
    });
    report('  of which CSS', css, 'kB');
    report('  and once play has begun', play, 'kB');
  }
}
