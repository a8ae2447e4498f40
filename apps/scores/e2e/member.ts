import { randomBytes } from 'node:crypto';
import {
  PROTOCOL,
  recordOf,
  roomMachine,
  SOCKET_PATH,
  type Answer,
  type Play,
  type Room,
} from 'rooms';
import { io, type Socket } from 'socket.io-client';
import { createActor, waitFor } from 'xstate';

export const newToken = (): string => randomBytes(16).toString('hex');

/** Rejects with the connection's error, whose `data` is the refusal. */
export async function connect(url: string, auth: object, headers = {}): Promise<Socket> {
  const socket = io(url, {
    path: `/api/${SOCKET_PATH}`,
    transports: ['websocket'],
    auth: { protocol: PROTOCOL, ...auth },
    extraHeaders: headers,
    forceNew: true,
    reconnection: false,
  });
  await new Promise<void>((resolve, reject) => {
    socket.on('connect', resolve).on('connect_error', reject);
  });
  return socket;
}

/** A member of a room, who follows it as a page does. */
export class Member {
  readonly socket: Socket;
  readonly actor = createActor(roomMachine, { input: { contest: 'duel', at: 0 } }).start();
  id = '';

  constructor(socket: Socket) {
    this.socket = socket.on('events', (events: Parameters<typeof this.actor.send>[0][]) => {
      for (const event of events) this.actor.send(event);
    });
  }

  get room(): Room {
    const { value, context } = this.actor.getSnapshot();
    return { value, context };
  }

  get record(): ReturnType<typeof recordOf> {
    const { round } = this.room.context;
    if (!round) throw new Error('No round has begun.');
    return recordOf(round, this.id);
  }

  async send(name: string, input: unknown): Promise<Answer<{ code: string }>> {
    const answer = (await this.socket.emitWithAck(name, input)) as Answer<{
      code: string;
      you?: string;
    }>;
    if (answer.ok) this.id = answer.you ?? this.id;
    return answer;
  }

  ready(name: string): Promise<Answer> {
    return this.send('request', { type: 'ready', name });
  }

  play(play: Play, from = this.record.moves.length): Promise<Answer> {
    const round = this.room.context.round?.number;
    return this.send('request', { type: 'play', round, from, ...play });
  }

  async until(isSo: (room: Room) => boolean): Promise<void> {
    await waitFor(this.actor, isSo);
  }
}
