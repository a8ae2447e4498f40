// The way into a room, from a link or from `Play together`. All of a room is fetched with this module.
import type { GameActor } from '@games/core/kit';
import type { ComponentType } from 'react';
import { CONTESTS, PROTOCOL, SOCKET_PATH, type Contest, type Credentials } from 'rooms';
import { io } from 'socket.io-client';
import { createActor, waitFor } from 'xstate';
import { hasRooms } from '../address.ts';
import { getGame } from '../game-list.ts';
import { scoreServer } from '../scores/server.ts';
import { phrase, t } from '../translate.ts';
import { ErrorMessage } from '../ui/messages.tsx';
import { codeIn } from './code.ts';
import { connectionMachine } from './connection.ts';
import { RoomPage } from './room-page.tsx';
import styles from './rooms.css?url';
import { findToken, holdSeat, newToken } from './seats.ts';

/** The site has one style sheet for all pages, and a room's is kept out of it. */
function loadStyles(): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: 'stylesheet', href: styles, onload, onerror };
    document.head.append(Object.assign(document.createElement('link'), link));
  });
}

/** In milliseconds. A connection that has not opened by then is tried again. */
const CONNECT_TIME = 6000;

function connect(contest: Contest, token: string, code?: string): ComponentType {
  const { origin, pathname: path } = new URL(SOCKET_PATH, scoreServer());
  const auth: Credentials = { protocol: PROTOCOL, token };
  const openSocket = () =>
    io(origin, {
      path,
      auth,
      transports: ['websocket'],
      reconnection: false,
      timeout: CONNECT_TIME,
      forceNew: true,
    });
  const input = { openSocket, contest, code };
  const connection = createActor(connectionMachine, { id: 'connection', input }).start();

  void waitFor(connection, ({ context }) => context.code !== undefined).then(({ context }) => {
    holdSeat({ code: context.code ?? '', token });
  });
  for (const type of ['online', 'visibilitychange']) {
    addEventListener(type, () => {
      connection.send({ type: 'wake' });
    });
  }
  // `Back` leads to the game that the room was made from.
  addEventListener('popstate', () => {
    location.reload();
  });
  return function Room() {
    return <RoomPage connection={connection} />;
  };
}

/** A game that the hub has been given has no race, but its page can still lead to a room. */
const raceOf = (gameId: string): Contest => (gameId in CONTESTS ? (gameId as Contest) : '2048');

let made: ComponentType | undefined;

/** Makes a room for the game in play, and returns its page. */
export async function makeRoom(gameId: string, actor?: GameActor): Promise<ComponentType> {
  await loadStyles();
  const { mode } = Object(actor?.getSnapshot().context.record.config) as { mode?: string };
  // The button may have been pressed twice.
  return (made ??= connect(mode === 'duel' ? 'duel' : raceOf(gameId), newToken()));
}

/** Returns the page of the room that the address names. */
export async function joinRoom(gameId: string): Promise<ComponentType> {
  const code = codeIn(location.search);
  if (code && hasRooms()) {
    const [token] = await Promise.all([findToken(code), loadStyles()]);
    return connect(raceOf(gameId), token, code);
  }
  const problem = hasRooms()
    ? phrase('A room’s code has six letters and digits. Check it, or ask for the link again.')
    : phrase('Playing together needs the hub’s own server, and this site has none.');
  return function NoRoom() {
    const action = t('Play {game}', { game: getGame(gameId).name });
    return (
      <main>
        <ErrorMessage title={t('This room cannot be opened')} action={action} href="./">
          {t(problem)}
        </ErrorMessage>
      </main>
    );
  };
}
