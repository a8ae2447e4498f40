// Fills one server with races, and times each move from its player to the three others.
import { rules as game2048 } from '@games/2048';
import { rules as bubbleJam } from '@games/bubble-jam';
import { replay, type Rules } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHistogram } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import type { Answer, RoomEvent, Welcome } from 'rooms';
import type { Socket } from 'socket.io-client';
import { report } from '../../hub/bench/report.ts';
import { connect, newToken } from '../e2e/member.ts';
import { startCluster } from '../e2e/postgres.ts';
import { startServer } from '../e2e/server.ts';

const [database = 'sqlite', minutes = '10', game] = process.argv.slice(2);
/** Some are always counting down to a rematch, and at least 100 must be racing. */
const ROOMS = 114;
const PLAYERS = 4;
/** In milliseconds, from each of a player's moves to the next. */
const PACE = 250;
const GAMES: Rules[] = [game2048, dig, bubbleJam, emojinos].filter(
  ({ id }) => !game || id === game,
);

const delays = createHistogram();
/** When each player sent their latest move. */
const sentAt = new Map<string, number>();
let moveCount = 0;

type Start = RoomEvent & { type: 'start' };

async function ask<Body>(socket: Socket, name: string, input: unknown): Promise<Body> {
  const answer = (await socket.emitWithAck(name, input)) as Answer<Body>;
  if (!answer.ok) throw new Error(answer.error);
  return answer;
}

interface Player {
  socket: Socket;
  id: string;
}

/** Plays random moves until the game or the race is over, or another player's is. */
async function race(
  { socket, id }: Player,
  rules: Rules,
  round: { number: number; start: Start; isOver: boolean },
): Promise<void> {
  const { deal, at, endsAt } = round.start;
  // Any shot is legal until the end. To play them here too would take the server's processor.
  const isFollowed = rules.id !== bubbleJam.id;
  let [state, ticks, from] = [replay(rules, deal), 0, 0];
  for (let due = at + PACE * Math.random(); !round.isOver && due < endsAt - 1000; due += PACE) {
    await setTimeout(Math.max(due - Date.now(), 0));
    const now = rules.tick ? Math.max(Math.floor((due - at) * 0.06) - 2, 0) : 0;
    for (; isFollowed && ticks < now; ticks++) state = rules.tick?.(state).state;
    if (rules.status(state) !== 'playing') break;
    const legal = rules.moves(state);
    const move = legal[Math.floor(Math.random() * legal.length)];
    if (move === undefined) continue;
    if (isFollowed) state = rules.play(state, move)?.state;
    sentAt.set(id, performance.now());
    const request = {
      type: 'play',
      round: round.number,
      from: from++,
      moves: [[now, move]],
      ticks: now,
    };
    const answer = (await socket.emitWithAck('request', request)) as Answer;
    if (answer.ok) moveCount++;
    else if (!isFollowed && answer.code === 'illegal-move') break;
    else throw new Error(answer.error);
  }
  round.isOver = true;
}

async function runRoom(url: string, rules: Rules): Promise<never> {
  const players: Player[] = [];
  let code: string | undefined;
  let onStart: ((start: Start) => void) | undefined;
  while (players.length < PLAYERS) {
    const socket = await connect(url, { token: newToken() });
    const welcome = await ask<Welcome>(socket, code ? 'enter' : 'create', code ?? rules.id);
    ({ code } = welcome);
    players.push({ socket, id: welcome.you });
    socket.on('events', (events: RoomEvent[]) => {
      for (const event of events) {
        if (event.type === 'start') onStart?.(event);
        if (event.type !== 'played' || event.id === welcome.you) continue;
        delays.record(Math.ceil(performance.now() - (sentAt.get(event.id) ?? 0)));
      }
    });
  }
  const askAll = (request: object): Promise<unknown> =>
    Promise.all(players.map(({ socket }) => ask(socket, 'request', request)));
  for (let number = 1; ; number++) {
    const started = new Promise<Start>((resolve) => (onStart = resolve));
    await askAll({ type: 'ready', name: 'Bench' });
    const round = { number, start: await started, isOver: false };
    await Promise.all(players.map((player) => race(player, rules, round)));
    await askAll({ type: 'watch' });
  }
}

const folder = mkdtempSync(join(tmpdir(), 'game-hub-bench-'));
const cluster = database === 'postgres' ? await startCluster() : undefined;
const server = await startServer({
  ...(cluster ? { DATABASE_URL: cluster.createDatabase() } : { DATA_DIR: folder }),
  RATE_BURST: '1000000',
  MAX_CLIENT_CONNECTIONS: '1000',
});
const megabytes = (): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' })) / 1000;

async function measure(): Promise<void> {
  await setTimeout(20_000);
  delays.reset();
  moveCount = 0;
  for (let minute = 1; minute <= Number(minutes); minute++) {
    await setTimeout(60_000);
    report(`The server’s memory at minute ${minute}`, megabytes(), 'MB');
  }
  report('Moves', moveCount / Number(minutes) / 60, 'a second', { least: 1600 });
  report('From a player to the others, median', delays.percentile(50), 'ms');
  report('From a player to the others, p99', delays.percentile(99), 'ms', { most: 100 });
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node ${process.version}, ${database}`,
);
const rooms = Array.from({ length: ROOMS }, async (_, index) => {
  await setTimeout(100 * index);
  return runRoom(server.url, GAMES[index % GAMES.length] ?? game2048);
});
try {
  await Promise.race([measure(), ...rooms]);
} finally {
  await server.stop();
  cluster?.remove();
  rmSync(folder, { recursive: true });
}
process.exit();
