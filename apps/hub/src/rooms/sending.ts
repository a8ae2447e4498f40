// Sends a player's game to the server, one message at a time. What there is to send is always the
// difference between the game's record and the room's, so nothing is queued, and nothing can be lost.
import type { GameEvent, GameRecord } from '@games/core';
import type { GameActor } from '@games/core/kit';
import { LIMITS, recordOf, type Answer, type Refusal, type Request, type Round } from 'rooms';
import { assign, fromCallback, fromPromise, not, sendTo, setup } from 'xstate';
import { isPassing, retryDelay, type ConnectionActor } from './connection.ts';
import { agree } from './follow.ts';

/** In milliseconds: how often time alone is sent. */
const TICK_INTERVAL = 500;

const STOPPED = ['paused', 'game-over'];

interface SendingInput {
  connection: ConnectionActor;
  game: GameActor;
  /** The round's number. */
  round: number;
}

interface SendingContext extends SendingInput {
  failures: number;
  refusal?: Refusal;
}

/** The round, unless another has begun, and the game as this page and as the server have it. */
function read({ connection, game, round: number }: SendingInput) {
  const { room, welcome } = connection.getSnapshot().context;
  const latest = room.getSnapshot().context.round;
  const round = latest?.number === number ? latest : undefined;
  const own = game.getSnapshot().context.record;
  return { round, own, known: round && welcome ? recordOf(round, welcome.you) : own };
}

/** The server takes no tick after the end of a race, which a page can only estimate. */
const lastTickOf = ({ startedAt, endsAt }: Round): number =>
  Math.floor(((endsAt - startedAt) * 60) / 1000);

function unsent(context: SendingInput): Request & { type: 'play'; known: GameRecord } {
  const { round, own, known } = read(context);
  const from = known.moves.length;
  const end = Math.min(own.ticks, round ? lastTickOf(round) : 0);
  const all = own.moves.slice(from).filter(([tick]) => tick <= end);
  const moves = all.slice(0, LIMITS.movesPerMessage);
  const ticks = all[moves.length]?.[0] ?? end;
  return { type: 'play', round: context.round, from, moves, ticks, known };
}

const links = fromCallback<GameEvent, SendingInput>(({ input, sendBack, receive }) => {
  const { game, connection } = input;
  receive((event) => {
    game.send(event);
  });
  let last = game.getSnapshot();
  const subscriptions = [
    game.subscribe(() => {
      const [before, snapshot] = [last, game.getSnapshot()];
      last = snapshot;
      const hasStopped = STOPPED.some((state) => snapshot.matches(state) && !before.matches(state));
      if (hasStopped) sendBack({ type: 'game.stopped' });
      else if (snapshot.context.record.moves !== before.context.record.moves)
        sendBack({ type: 'game.moved' });
    }),
    connection.subscribe(() => {
      sendBack({ type: 'connection.changed' });
    }),
  ];
  return () => {
    for (const subscription of subscriptions) subscription.unsubscribe();
  };
});

const play = fromPromise<Answer, SendingInput>(({ input }) => {
  const { type, round, from, moves, ticks } = unsent(input);
  return input.connection
    .getSnapshot()
    .context.send('request', { type, round, from, moves, ticks });
});

const answerOf = ({ event }: { event: { output: Answer } }): Answer => event.output;
const noteAnswer = { type: 'noteAnswer', params: answerOf } as const;

export const sendingMachine = setup({
  types: {
    context: {} as SendingContext,
    events: {} as { type: 'game.moved' | 'game.stopped' | 'connection.changed' },
    input: {} as SendingInput,
  },
  actors: { links, play },
  delays: {
    interval: TICK_INTERVAL,
    retry: ({ context }) => retryDelay(context.failures, context.refusal),
  },
  guards: {
    isOnline: ({ context }) => context.connection.getSnapshot().hasTag('online'),
    isOutOfStep({ context }) {
      const { round, own, known } = read(context);
      // A duel is behind until it has shown the other's move.
      return !agree(own, known) || (!round?.duel && known.moves.length > own.moves.length);
    },
    hasNews({ context }) {
      const { moves, ticks, known } = unsent(context);
      return moves.length > 0 || ticks > known.ticks;
    },
    isUrgent({ context }) {
      const snapshot = context.game.getSnapshot();
      const { moves, ticks, known } = unsent(context);
      const hasStopped = STOPPED.some((state) => snapshot.matches(state));
      return moves.length > 0 || (hasStopped && ticks > known.ticks);
    },
    isOk: (_, answer: Answer) => answer.ok,
    isPassing: (_, answer: Answer) => isPassing(answer) || (!answer.ok && answer.code === 'fault'),
    isRejected: (_, answer: Answer) =>
      !answer.ok && ['out-of-step', 'illegal-move', 'not-your-turn'].includes(answer.code),
  },
  actions: {
    loadKnown: sendTo('links', ({ context }) => ({ type: 'load', record: read(context).known })),
    noteAnswer: assign(({ context }, answer: Answer) =>
      answer.ok
        ? { failures: 0, refusal: undefined }
        : { failures: context.failures + 1, refusal: answer },
    ),
  },
}).createMachine({
  id: 'sending',
  context: ({ input }) => ({ ...input, failures: 0 }),
  invoke: { id: 'links', src: 'links', input: ({ context }) => context },
  initial: 'checking',
  states: {
    checking: {
      description: 'The game is compared with the server’s record. No time passes here.',
      always: [
        { guard: not('isOnline'), target: 'offline' },
        { guard: 'isOutOfStep', target: 'loading' },
        { guard: 'hasNews', target: 'sending' },
        { target: 'idle' },
      ],
    },
    idle: {
      description: 'A move goes at once, and time alone twice a second.',
      after: { interval: 'checking' },
      on: { 'game.moved': 'checking', 'game.stopped': 'checking' },
    },
    sending: {
      invoke: {
        id: 'play',
        src: 'play',
        input: ({ context }) => context,
        onDone: [
          { guard: { type: 'isOk', params: answerOf }, actions: noteAnswer, target: 'answered' },
          {
            guard: { type: 'isPassing', params: answerOf },
            actions: noteAnswer,
            target: 'waiting',
          },
          {
            guard: { type: 'isRejected', params: answerOf },
            actions: noteAnswer,
            target: 'loading',
          },
          { actions: noteAnswer, target: 'refused' },
        ],
        onError: 'waiting',
      },
    },
    answered: {
      description: 'What has happened meanwhile goes at once, unless it is only time.',
      always: [{ guard: 'isUrgent', target: 'checking' }, { target: 'idle' }],
    },
    waiting: { after: { retry: 'checking' } },
    offline: {
      description: 'Play goes on.',
      on: { 'connection.changed': { guard: 'isOnline', target: 'checking' } },
    },
    loading: {
      description: 'The game goes back to the server’s record.',
      entry: 'loadKnown',
      after: { retry: 'checking' },
    },
    refused: { description: 'The round is over for this player.' },
  },
});
