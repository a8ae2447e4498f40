import type { GameRecord } from '@games/core';
import { readValue, writeValue } from '@games/react/storage';
import { assign, createActor, fromCallback, fromPromise, setup, type Actor } from 'xstate';
import { games } from '../game-list.ts';
import { outboxKeys } from '../keys.ts';
import { packRecord, unpackRecord } from '../links/packed-record.ts';
import { newerFormat } from '../links/packing.ts';
import { showToast } from '../ui/messages.tsx';
import { postScore, UnreachableError } from './api.ts';
import { postId, removeWaiting, storeReceipt } from './posts.ts';
import { scoreServer } from './server.ts';

/** In seconds. The delay doubles with each request in a row that does not reach the server. */
const [MIN_RETRY_DELAY, MAX_RETRY_DELAY] = [5, 300];

interface Post {
  id: string;
  name: string;
  record: GameRecord;
}

interface OutboxContext {
  /** The post that is being stored or sent. */
  post: Post | null;
  /** Whether the player's latest post could be stored. If not, it cannot be retried. */
  isStored: boolean;
  /** Why the player's latest post failed, and whether it will be retried. */
  failure: { message: string; willRetry: boolean } | null;
  /** Requests in a row that did not reach the server. */
  attempts: number;
  /** The server's `Retry-After`, in seconds. */
  retryAfter: number;
}

type OutboxEvent =
  /** Posts a score for the player. */
  | { type: 'post'; name: string; record: GameRecord }
  /** Sends the scores that are waiting in storage. */
  | { type: 'flush' };

function currentPost({ context }: { context: OutboxContext }): Post {
  if (!context.post) throw new Error('The outbox has no post.');
  return context.post;
}

const errorOf = (event: object): Error => (event as { error: Error }).error;

/**
 * A score stays in storage until the server has answered, so it survives a lost network or a closed
 * page. Two tabs may both send a score: the server enters it once.
 */
export const outboxMachine = setup({
  types: { context: {} as OutboxContext, events: {} as OutboxEvent },
  actors: {
    store: fromPromise<boolean, Post>(async ({ input: { id, name, record } }) =>
      writeValue(outboxKeys.at(id), { name, record: await packRecord(record) }),
    ),
    readNext: fromPromise<Post | null, string>(({ input }) => readNext(input)),
    send: fromPromise<undefined, Post>(async ({ input: { id, name, record }, signal }) => {
      storeReceipt(id, await postScore(name, record, signal));
    }),
    flushWhenOnline: fromCallback(({ sendBack }) => {
      const flush = (): void => {
        sendBack({ type: 'flush' });
      };
      addEventListener('online', flush);
      return () => {
        removeEventListener('online', flush);
      };
    }),
  },
  guards: {
    isEmpty: ({ event }) => Reflect.get(event, 'output') === null,
    isUnreachable: ({ event }) => errorOf(event) instanceof UnreachableError,
  },
  actions: {
    remove: (args) => {
      removeWaiting(currentPost(args).id);
    },
    resetBackoff: assign({ attempts: 0 }),
    backOff: assign(({ context, event }) => {
      const error = errorOf(event);
      const retryAfter = error instanceof UnreachableError ? error.retryAfter : 0;
      return { attempts: context.attempts + 1, retryAfter };
    }),
    setFailure: assign(({ context: { isStored }, event }) => {
      const error = errorOf(event);
      const canRetry = error instanceof UnreachableError;
      const note =
        canRetry && !isStored ? ' Storage is full or switched off, so it cannot wait.' : '';
      return { failure: { message: error.message + note, willRetry: canRetry && isStored } };
    }),
    reportRefusal: (args) => {
      reportNotPosted(currentPost(args).record, errorOf(args.event));
    },
    clearPost: assign({ post: null }),
  },
  delays: {
    retryDelay: ({ context: { attempts, retryAfter } }) =>
      1000 * Math.max(retryAfter, Math.min(MIN_RETRY_DELAY * 2 ** (attempts - 1), MAX_RETRY_DELAY)),
  },
}).createMachine({
  id: 'outbox',
  context: { post: null, isStored: false, failure: null, attempts: 0, retryAfter: 0 },
  initial: 'idle',
  on: {
    // The player does not wait behind another request. Its score stays stored, and is sent again.
    post: {
      target: '.storing',
      actions: assign(({ event: { name, record } }) => ({
        post: { id: postId(record), name, record },
        failure: null,
      })),
    },
  },
  states: {
    idle: { on: { flush: 'flushing' } },
    storing: {
      tags: 'posting',
      invoke: {
        src: 'store',
        input: currentPost,
        onDone: { target: 'posting', actions: assign({ isStored: ({ event }) => event.output }) },
        onError: { target: 'flushing', actions: 'setFailure' },
      },
    },
    posting: {
      description: 'Sends the score that the player has just posted.',
      tags: 'posting',
      invoke: {
        src: 'send',
        input: currentPost,
        onDone: { target: 'flushing', actions: ['remove', 'resetBackoff'] },
        onError: [
          { guard: 'isUnreachable', target: 'waiting', actions: ['setFailure', 'backOff'] },
          { target: 'flushing', actions: ['setFailure', 'remove'] },
        ],
      },
    },
    flushing: {
      description: 'Sends the stored scores, one at a time.',
      entry: 'clearPost',
      initial: 'reading',
      states: {
        reading: {
          invoke: {
            src: 'readNext',
            input: ({ context }) => context.post?.id ?? '',
            onDone: [
              { guard: 'isEmpty', target: '#outbox.idle' },
              { target: 'sending', actions: assign({ post: ({ event }) => event.output }) },
            ],
            onError: { target: '#outbox.waiting', actions: 'backOff' },
          },
        },
        sending: {
          invoke: {
            src: 'send',
            input: currentPost,
            onDone: { target: 'reading', actions: ['remove', 'resetBackoff'] },
            onError: [
              { guard: 'isUnreachable', target: '#outbox.waiting', actions: 'backOff' },
              { target: 'reading', actions: ['reportRefusal', 'remove'] },
            ],
          },
        },
      },
    },
    waiting: {
      description:
        'The server was not reached. Retries after a delay, or when the network is back.',
      invoke: { src: 'flushWhenOnline' },
      after: { retryDelay: 'flushing' },
      on: { flush: 'flushing' },
    },
  },
});

/** The first stored post after `lastId`. One that is damaged or from a newer release stays as it is. */
async function readNext(lastId: string): Promise<Post | null> {
  for (const id of outboxKeys.ids().filter((each) => each > lastId)) {
    const { name, record: packed } = readValue(outboxKeys.at(id)).value ?? {};
    const record = await unpackRecord(String(packed)).catch(() => undefined);
    if (typeof name !== 'string' || !record) continue;
    if (await isNewer(record)) reportNotPosted(record, newerFormat());
    else return { id, name, record };
  }
  return null;
}

const gameOf = (record: GameRecord) => games.find(({ id }) => id === record.game);

async function isNewer(record: GameRecord): Promise<boolean> {
  // Every release plays version 1, so most posts need not fetch the game's rules.
  const rules = record.version > 1 ? await gameOf(record)?.loadRules() : undefined;
  return rules !== undefined && record.version > rules.version;
}

function reportNotPosted(record: GameRecord, { message }: Error): void {
  showToast(`A waiting score in ${gameOf(record)?.name ?? record.game} was not posted. ${message}`);
}

let outbox: Actor<typeof outboxMachine> | undefined;

/** The page's one outbox actor. The first call starts it, idle. */
export const getOutbox = (): Actor<typeof outboxMachine> =>
  (outbox ??= createActor(outboxMachine, { id: 'outbox' }).start());

/** Sends the scores that an earlier visit left. On a hub with no score server, they stay stored. */
export function flushOutbox(): void {
  if (scoreServer()) getOutbox().send({ type: 'flush' });
}
