// A race of eight: one page, and seven programs that each make four moves a second.
import type { GameRecord } from '@games/core';
import type { Browser } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CONTESTS, PROTOCOL, SOCKET_PATH } from 'rooms';
import { io } from 'socket.io-client';
import { startServer } from '../../scores/e2e/server.ts';
import { getGame } from '../src/game-list.ts';
import type { RoomSocket } from '../src/rooms/connection.ts';
import { frameLengths, reportLate } from './late-frames.ts';
import { openPage } from './open-page.ts';

/** In milliseconds. */
const PACE = 250;
const PRESSES = 48;
const KEYS = {
  '2048': ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'],
  dig: ['Space', 'Space', 'ArrowLeft', 'Space', 'Space', 'ArrowRight'],
  'bubble-jam': ['ArrowLeft', 'Space'],
  emojinos: ['ArrowUp', 'Enter', 'ArrowLeft', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter'],
};

/** Plays legal moves in turn until the socket closes. */
async function race(socket: RoomSocket, deal: GameRecord, offset: number): Promise<void> {
  const startedAt = performance.now();
  const rules = await getGame(deal.game).loadRules();
  let state = rules.start(deal.config, deal.seed, deal.version);
  await sleep(offset * 30);
  for (let [from, ticks] = [0, 0]; socket.connected;) {
    const due = ((performance.now() - startedAt) * 60) / 1000 - 1;
    for (; rules.tick && ticks < due; ticks++) state = rules.tick(state).state;
    const legal = rules.moves(state);
    const move = legal[(from * (offset + 1) * 37) % legal.length];
    const moves: GameRecord['moves'] = move === undefined ? [] : [[ticks, move]];
    if (move !== undefined) state = rules.play(state, move)?.state;
    socket.emit('request', { type: 'play', round: 1, from, moves, ticks }, () => undefined);
    from += moves.length;
    await sleep(PACE);
  }
}

export async function roomFrames(browser: Browser): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'game-hub-rooms-'));
  const server = await startServer({ DATA_DIR: folder });
  try {
    for (const [id, keys] of Object.entries(KEYS)) {
      const page = await openPage(browser);
      await page.goto(`${server.url}${id}/`);
      await page.getByRole('button', { name: 'Play together' }).click();
      await page.waitForURL(/room=/);
      const sockets = Array.from({ length: CONTESTS.dig.seats - 1 }, (): RoomSocket => {
        const auth = { protocol: PROTOCOL, token: randomBytes(16).toString('hex') };
        return io(server.url, {
          path: `/api/${SOCKET_PATH}`,
          transports: ['websocket'],
          auth,
          forceNew: true,
        });
      });
      for (const [index, socket] of sockets.entries()) {
        socket.on('events', (events) => {
          for (const event of events)
            if (event.type === 'start') void race(socket, event.deal, index);
        });
        await socket.emitWithAck('enter', page.url().slice(-6));
        await socket.emitWithAck('request', { type: 'ready', name: `Player ${index + 2}` });
      }
      await page.getByLabel('Name').fill('Player 1');
      await page.keyboard.press('Enter');
      await page.waitForSelector('[data-playing] .gh-aside .gh-card');

      const frames = await frameLengths(page, async () => {
        for (let press = 0; press < PRESSES; press++) {
          await Promise.all([page.keyboard.press(keys[press % keys.length] ?? ''), sleep(PACE)]);
        }
      });
      reportLate(`${getGame(id).name}, a race of eight`, [frames]);
      for (const socket of sockets) socket.close();
      await page.close();
    }
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
