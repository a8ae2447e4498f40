// Keeps a page in its room: it connects, enters, feeds the room's actor, and does so again after a loss.
import {
  roomMachine,
  type Answer,
  type ClientMessages,
  type Contest,
  type Refusal,
  type RefusalCode,
  type Request,
  type ServerMessages,
  type Welcome,
} from 'rooms';
import type { Socket } from 'socket.io-client';
import {
  assign,
  createActor,
  fromCallback,
  fromPromise,
  setup,
  type Actor,
  type EventObject,
} from 'xstate';

/** In milliseconds. A connection that leaves a message unanswered for so long counts as lost. */
const ANSWER_TIME = 8000;
const RETRY = { first: 250, most: 3000 };

export type RoomActor = Actor<typeof roomMachine>;
export type RoomSocket = Socket<ServerMessages, ClientMessages>;

/** Rejects if the answer is lost, which also ends the connection. */
type Send = (name: keyof ClientMessages, body: unknown) => Promise<Answer<Welcome>>;

interface ConnectionInput {
  /** Starts a connection, which does not reconnect by itself. */
  openSocket: () => RoomSocket;
  /** What a new room plays. It is made if there is no `code`. */
  contest: Contest;
  code?: string;
}

interface ConnectionContext extends ConnectionInput {
  room: RoomActor;
  send: Send;
  welcome?: Welcome;
  /** How far the server's clock is ahead of this device's, in milliseconds. */
  offset: number;
  /** Since the page was last online. */
  failures: number;
  /** What the member has asked for, and is not answered yet. Moves have a machine of their own. */
  requests: Request[];
  /** That of the connection or of the latest request. */
  refusal?: Refusal;
}

type ConnectionEvent =
  | { type: 'ask'; request: Request }
  | { type: 'connected'; send: Send }
  | { type: 'lost' | 'expired'; refusal?: Refusal }
  /** The device has a network again, or the page is shown again. */
  | { type: 'wake' };

const PASSING: RefusalCode[] = [
  'too-early',
  'too-many-requests',
  'too-many-connections',
  'database-away',
];

/** Whether the same message may be sent again. */
export const isPassing = (answer: Answer): boolean => !answer.ok && PASSING.includes(answer.code);

/** In milliseconds. */
export const retryDelay = (failures: number, refusal?: Refusal): number =>
  1000 * (refusal?.retryAfter ?? 0) || Math.min(RETRY.first * 2 ** (failures - 1), RETRY.most);

const EXPIRED: Refusal = { ok: false, code: 'no-room', error: 'This room has expired.' };

const socketLink = fromCallback<EventObject, ConnectionContext>(({ input, sendBack }) => {
  const { openSocket, room } = input;
  const socket = openSocket();

  async function send(name: keyof ClientMessages, body: unknown): Promise<Answer<Welcome>> {
    try {
      return (await socket.timeout(ANSWER_TIME).emitWithAck(name, body as never)) as never;
    } catch (error) {
      socket.disconnect();
      throw error;
    }
  }
  socket.on('connect', () => {
    sendBack({ type: 'connected', send });
  });
  socket.on('connect_error', ({ data }: Error & { data?: Refusal }) => {
    sendBack({ type: 'lost', refusal: data?.code && data });
  });
  socket.on('disconnect', () => {
    sendBack({ type: 'lost' });
  });
  socket.on('events', (events) => {
    for (const event of events) room.send(event);
    if (room.getSnapshot().matches('expired')) sendBack({ type: 'expired', refusal: EXPIRED });
  });
  return () => {
    socket.off().disconnect();
  };
});

const enter = fromPromise(
  async ({ input: { send, code, contest } }: { input: ConnectionContext }) => {
    const sentAt = Date.now();
    const answer = await (code ? send('enter', code) : send('create', contest));
    return { answer, at: (sentAt + Date.now()) / 2 };
  },
);

const ask = fromPromise<Answer, ConnectionContext>(({ input: { send, requests } }) =>
  send('request', requests[0]),
);

const refusalOf = (answer?: Answer): Refusal | undefined => (answer?.ok ? undefined : answer);
const fromEvent = ({ event }: { event: { refusal?: Refusal } }) => event.refusal;
const fromEntry = ({ event }: { event: { output: { answer: Answer } } }) => event.output.answer;
const fromRequest = ({ event }: { event: { output: Answer } }) => event.output;
const input = ({ context }: { context: ConnectionContext }): ConnectionContext => context;

export const connectionMachine = setup({
  types: {
    context: {} as ConnectionContext,
    events: {} as ConnectionEvent,
    input: {} as ConnectionInput,
    tags: {} as 'online',
  },
  actors: { socketLink, enter, ask },
  delays: { retry: ({ context }) => retryDelay(context.failures, context.refusal) },
  guards: {
    isOk: (_, answer: Answer) => answer.ok,
    isPassing: (_, answer: Answer) => isPassing(answer),
    // A fault may be that of one instance, or of one moment.
    isFinal: (_, answer: Answer | undefined) =>
      answer?.ok === false && !isPassing(answer) && answer.code !== 'fault',
    hasRequests: ({ context }) => context.requests.length > 0,
  },
  actions: {
    setSend: assign(({ event }) => (event.type === 'connected' ? { send: event.send } : {})),
    setWelcome: assign((_, { answer, at }: { answer: Answer<Welcome>; at: number }) =>
      answer.ok
        ? {
            welcome: answer,
            code: answer.code,
            offset: answer.now - at,
            failures: 0,
            refusal: undefined,
          }
        : {},
    ),
    setRefusal: assign((_, answer: Answer | undefined) => ({ refusal: refusalOf(answer) })),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    addRequest: assign(({ context: { requests }, event }) =>
      event.type === 'ask' ? { requests: [...requests, event.request], refusal: undefined } : {},
    ),
    settleRequest: assign(({ context }, answer: Answer) => ({
      requests: context.requests.slice(1),
      refusal: refusalOf(answer),
      failures: 0,
    })),
  },
}).createMachine({
  id: 'connection',
  context: ({ input }) => ({
    ...input,
    room: createActor(roomMachine, {
      id: 'room',
      input: { contest: input.contest, at: 0 },
    }).start(),
    send: () => Promise.reject(new Error('There is no connection yet.')),
    offset: 0,
    failures: 0,
    requests: [],
  }),
  initial: 'open',
  on: { ask: { actions: 'addRequest' } },
  states: {
    open: {
      description: 'There is a socket. Leaving this state closes it.',
      invoke: { id: 'socketLink', src: 'socketLink', input },
      initial: 'connecting',
      on: {
        lost: [
          {
            guard: { type: 'isFinal', params: fromEvent },
            actions: { type: 'setRefusal', params: fromEvent },
            target: 'refused',
          },
          { actions: { type: 'setRefusal', params: fromEvent }, target: 'reconnecting' },
        ],
        expired: { actions: { type: 'setRefusal', params: fromEvent }, target: 'refused' },
      },
      states: {
        connecting: { on: { connected: { actions: 'setSend', target: 'entering' } } },
        entering: {
          description: 'The room is made or entered, and its whole state comes.',
          invoke: {
            id: 'enter',
            src: 'enter',
            input,
            onDone: [
              {
                guard: { type: 'isOk', params: fromEntry },
                actions: { type: 'setWelcome', params: ({ event }) => event.output },
                target: 'online',
              },
              {
                guard: { type: 'isFinal', params: fromEntry },
                actions: { type: 'setRefusal', params: fromEntry },
                target: '#connection.refused',
              },
              {
                actions: { type: 'setRefusal', params: fromEntry },
                target: '#connection.reconnecting',
              },
            ],
            onError: '#connection.reconnecting',
          },
        },
        online: {
          tags: 'online',
          initial: 'idle',
          states: {
            idle: { always: { guard: 'hasRequests', target: 'asking' } },
            asking: {
              description: 'A request whose answer is lost is sent again on the next connection.',
              invoke: {
                id: 'ask',
                src: 'ask',
                input,
                onDone: [
                  {
                    guard: { type: 'isPassing', params: fromRequest },
                    actions: { type: 'setRefusal', params: fromRequest },
                    target: 'waiting',
                  },
                  { actions: { type: 'settleRequest', params: fromRequest }, target: 'idle' },
                ],
                onError: '#connection.reconnecting',
              },
            },
            waiting: { entry: 'countFailure', after: { retry: 'asking' } },
          },
        },
      },
    },
    reconnecting: { entry: 'countFailure', after: { retry: 'open' }, on: { wake: 'open' } },
    refused: { description: 'The room is gone or full, or the page is out of date.' },
  },
});

export type ConnectionActor = Actor<typeof connectionMachine>;

/** A member's stay in a room, once it has been entered. */
export interface Visit extends Welcome {
  connection: ConnectionActor;
  room: RoomActor;
  ask: (request: Request) => void;
  /** The server's clock. It follows `Date`, since `performance` may stop while a phone sleeps. */
  time: () => number;
}

export const visitOf = (connection: ConnectionActor, welcome: Welcome): Visit => ({
  ...welcome,
  connection,
  room: connection.getSnapshot().context.room,
  ask(request) {
    connection.send({ type: 'ask', request });
  },
  time: () => Date.now() + connection.getSnapshot().context.offset,
});
