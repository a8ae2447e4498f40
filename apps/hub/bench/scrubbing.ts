import * as game2048 from '@games/2048';
import { bot } from '@games/bubble-jam/bot';
import type { GameRecord, Rules } from '@games/core';
import * as dig from '@games/dig';
import * as emojinos from '@games/emojinos';
import type { Browser } from '@playwright/test';
import { person, playOut, type Player } from './jam-players.ts';
import { openPage } from './open-page.ts';
import { median, report } from './report.ts';

const MOVES = 10_000;
const SEEKS = 40;

/** Plays the moves in turn, each as soon as it is legal. */
function cycle(rules: Rules, input: object, turns: unknown[]): GameRecord {
  const config = rules.parseConfig(input);
  const moves: GameRecord['moves'] = [];
  let [state, ticks] = [rules.start(config, 'long'), 0];
  for (let turn = 0; moves.length < MOVES; turn++) {
    const move = turns[turn % turns.length];
    const step = rules.play(state, move);
    if (step) moves.push([ticks, move]);
    state = step?.state ?? state;
    for (; rules.tick && rules.moves(state).length === 0; ticks++) state = rules.tick(state).state;
  }
  return { format: 1, game: rules.id, version: rules.version, config, seed: 'long', moves, ticks };
}

/** Every other tile fires a rule, which leaves the board as it began. */
const REPEATABLE = { rules: '🌱 🌧️ -> . . +1', board: '🌻' };
const SAPLING = { tile: '🌱', x: 1, y: 0 };
const RAIN = { tile: '🌧️', x: 2, y: 0 };

/** No player lasts for 10,000 shots, so this one swaps to and fro between them. */
const swapper: Player = (state, random) => {
  const move = bot(state);
  return move ?? (random.below(100) < 30 ? 'swap' : undefined);
};

/** From the scrubber's input to the end of the frame that shows the board. */
async function timeSeeks(browser: Browser, url: string, record: GameRecord): Promise<number[]> {
  const page = await openPage(browser);
  await page.goto(`${url}${record.game}/?inspect`);
  await page.getByRole('tab', { name: 'Send' }).click();
  await page.getByLabel('Event as JSON').fill(JSON.stringify({ type: 'load', record }));
  await page.getByRole('button', { name: 'Send event' }).click();
  await page.getByText('Sent load.').waitFor();
  await page.getByRole('tab', { name: 'Log' }).click();

  const times = await page
    .getByRole('slider', { name: 'Timeline' })
    .evaluate(async (slider: HTMLInputElement, seeks) => {
      const taken: number[] = [];
      for (let seek = 1; seek <= seeks; seek++) {
        await new Promise((resolve) => setTimeout(resolve, 150));
        const moves = Math.floor(((seek * 0.618) % 1) * Number(slider.max));
        const startedAt = performance.now();
        slider.valueAsNumber = moves;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
        taken.push(performance.now() - startedAt);
        if (!document.querySelector(`[data-moves="${moves}"]`))
          throw new Error(`No seek to ${moves}.`);
      }
      return taken;
    }, SEEKS);
  await page.close();
  return times;
}

export async function scrubbing(browser: Browser, url: string): Promise<void> {
  const busy = playOut(swapper, {}, 'long').record;
  const records = [
    cycle(game2048.rules, { size: 8, goal: 2 ** 30 }, ['left', 'down', 'right', 'up']),
    cycle(dig.rules, { board: 'r G\nG B\nB R' }, ['right', 'left']),
    { ...busy, moves: busy.moves.slice(0, MOVES), ticks: busy.moves[MOVES]?.[0] ?? busy.ticks },
    playOut(
      person('casual', { error: 'normal', choice: 'longest', swaps: false, delay: 0 }),
      {},
      'long',
    ).record,
    cycle(emojinos.rules, REPEATABLE, [SAPLING, RAIN]),
  ];
  for (const record of records) {
    const times = await timeSeeks(browser, url, record);
    report(`Scrubbing ${record.moves.length} moves of ${record.game}, median`, median(times), 'ms');
    report(`  slowest of ${SEEKS}`, Math.max(...times), 'ms', { most: 100 });
  }
}
