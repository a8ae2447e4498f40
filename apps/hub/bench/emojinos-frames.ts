import { previewChain, rules, type Move, type State } from '@games/emojinos';
import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { fragmentFor } from '../e2e/link.ts';
import { frameLengths, reportLate, type Frames } from './late-frames.ts';
import { openPage } from './open-page.ts';

const GAMES = 3;
const PLACEMENTS = 5;
/** In milliseconds: how long the mouse rests on a cell to see its preview. */
const LOOK = 250;
const MODES = {
  Emojinos: { mode: 'garden' },
  'Emojinos, a made puzzle': {
    board:
      '🌧️ 🐝 🌈 . . .\n🌧️ 🐝 🐝 🦊 . .\n🌧️ 🌈 🌧️ 🦊 . .\n. 🦊 . . . .\n. . . . . .\n. . . . . .',
    puzzle: {
      rules: ['ripen', 'steal', 'rain', 'honey'],
      hand: '🌱🌈🌧️🐝🐝',
      clear: '🦊🐝',
      par: 5,
      title: 'Frames',
    },
  },
};

/** For each turn, the three moves with the longest chains. The last is played. */
function turnsFrom(first: State): Move[][] {
  let state = first;
  return Array.from({ length: PLACEMENTS }, () => {
    const steps = (move: Move): number => previewChain(state, move).length;
    const tried = rules
      .moves(state)
      .toSorted((a, b) => steps(a) - steps(b))
      .slice(-3);
    const played = tried.at(-1);
    state = (played && rules.play(state, played)?.state) ?? state;
    return tried;
  });
}

/** Takes a tile from the hand, and returns the middle of a cell. */
function takeTile({ tile, x, y }: Move): [number, number] {
  const slots = [...document.querySelectorAll<HTMLElement>('.gh-emo-slot')];
  slots.find((slot) => slot.textContent === tile)?.click();
  const box = document.querySelector(`[data-cell="${x} ${y}"]`)?.getBoundingClientRect();
  if (!box) throw new Error(`The board has no cell at ${x}, ${y}.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function play(page: Page, turns: Move[][]): Promise<void> {
  for (const [index, tried] of turns.entries()) {
    for (const move of tried) {
      await page.mouse.move(...(await page.evaluate(takeTile, move)));
      await sleep(LOOK);
    }
    await page.mouse.down();
    await page.mouse.up();
    await page.waitForFunction(
      (moves) =>
        document.querySelector(`[data-moves="${moves}"]:not([data-state="animating"])`) !== null,
      index + 1,
      { polling: 100 },
    );
  }
}

async function framesOf(browser: Browser, url: string, config: object): Promise<Frames[]> {
  const frames: Frames[] = [];
  for (let game = 0; game < GAMES; game++) {
    const seed = `frames-${game}`;
    const turns = turnsFrom(rules.start(rules.parseConfig(config), seed));
    const page = await openPage(browser);
    await page.goto(`${url}?seed=${seed}${fragmentFor(config)}`, { waitUntil: 'networkidle' });
    frames.push(await frameLengths(page, () => play(page, turns)));
    await page.close();
  }
  return frames;
}

export async function emojinosFrames(browser: Browser, url: string): Promise<void> {
  for (const [name, config] of Object.entries(MODES)) {
    reportLate(name, await framesOf(browser, url, config));
  }
}
