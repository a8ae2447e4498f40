// A room's screens. The other player is a plain socket.
import { PROTOCOL, SOCKET_PATH } from 'rooms';
import { io } from 'socket.io-client';
import { expect } from '../hub.fixture.ts';
import { button, member, startRoomServer } from './rooms.fixture.ts';

const NAME = 'Wolfeschlegelstein';

export async function tourRoom(page, look) {
  const server = await startRoomServer();
  const auth = { protocol: PROTOCOL, token: '0'.repeat(32) };
  const other = io(server.url, { path: `/api/${SOCKET_PATH}`, transports: ['websocket'], auth });
  const ask = (request) => other.emitWithAck('request', request);
  try {
    const own = member(page, 'Ana');
    const link = await own.make(`${server.url}2048/?seed=a`);
    await other.emitWithAck('enter', link.slice(-6));
    await ask({ type: 'ready', name: NAME });
    await expect(page.locator('[data-state=ready]')).toBeVisible();
    await look('lobby');
    await own.ready();
    await own.expectPlaying();
    await own.slide(8);
    await look('race');
    await ask({ type: 'watch' });
    await own.press('Give up');
    await expect(button(page, 'Rematch')).toBeVisible();
    await look('results');
  } finally {
    other.close();
    await server.remove();
  }
}
