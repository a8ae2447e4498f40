import type { GameRecord } from '@games/core';
import { readValue, writeValue } from '@games/react/storage';
import { assign, createActor, fromCallback, fromPromise, setup, type Actor } from 'xstate';
import { games } from '../game-list.ts';
import { outboxKeys } from '../keys.ts';
import { packRecord, unpackRecord } from '../links/packed-record.ts';
import { newerFormat } from '../links/packing.ts';
import { t } from '../translate.ts';
import { showToast } from '../ui/messages.tsx';
import { postScore, retryDelay, UnreachableError } from './api.ts';
import { isWaiting, postId, removeWaiting, storeReceipt } from './posts.ts';
import { scoreServer } from './server.ts';

interface Post {
  id: string;
  name: string;
  record: GameRecord;
}

interface OutboxContext {
  /** The post that is being stored or sent. */
  post: Post | null;
  /** The id of the player's latest post, which the dialog shows. */
  latest: string;
  /** Why that failed when it was last tried, and whether it will be retried. */
  failure: { message: string; willRetry: boolean } | null;
  /** Requests in a row that did not reach the server, and the last one's post and error. */
  attempts: number;
  undelivered: { id: string; error: Error } | null;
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
    readNext: fromPromise<Post | null, OutboxContext>(({ input }) => readNext(input)),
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
    backOff: assign(({ context: { attempts, post }, event }) => ({
      attempts: attempts + 1,
      undelivered: { id: post?.id ?? '', error: errorOf(event) },
    })),
    setFailure: assign(({ context: { post, latest }, event }) => {
      const error = errorOf(event);
      const [canRetry, isStored] = [error instanceof UnreachableError, isWaiting(latest)];
      // What keeps an earlier score from the server keeps the latest too.
      if (post?.id !== latest && !(canRetry && isStored)) return {};
      const note =
        canRetry && !isStored ? ` ${t('Storage is full or switched off, so it cannot wait.')}` : '';
      return { failure: { message: error.message + note, willRetry: canRetry && isStored } };
    }),
    clearPassingFailure: assign(({ context: { failure } }) =>
      failure?.willRetry ? { failure: null } : {},
    ),
    reportRefusal: (args) => {
      reportNotPosted(currentPost(args).record, errorOf(args.event));
    },
    clearPost: assign({ post: null }),
  },
  delays: {
    retryDelay: ({ context }) => retryDelay(context.attempts, context.undelivered?.error),
  },
}).createMachine({
  id: 'outbox',
  context: { post: null, latest: '', failure: null, attempts: 0, undelivered: null },
  initial: 'idle',
  on: {
    // The player does not wait behind another request. Its score stays stored, and is sent again.
    post: {
      target: '.storing',
      actions: assign(({ event: { name, record } }) => {
        const id = postId(record);
        return { post: { id, name, record }, latest: id, failure: null };
      }),
    },
  },
  states: {
    idle: { on: { flush: 'flushing' } },
    storing: {
      tags: 'posting',
      invoke: {
        src: 'store',
        input: currentPost,
        onDone: 'posting',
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
            input: ({ context }) => context,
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
            onDone: {
              target: 'reading',
              actions: ['remove', 'resetBackoff', 'clearPassingFailure'],
            },
            onError: [
              {
                guard: 'isUnreachable',
                target: '#outbox.waiting',
                actions: ['setFailure', 'backOff'],
              },
              { target: 'reading', actions: ['setFailure', 'reportRefusal', 'remove'] },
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

/**
 * The stored post after the current one. One that was not delivered comes last, in case it never can
 * be. One that is damaged or from a newer release stays as it is.
 */
async function readNext({ post, undelivered }: OutboxContext): Promise<Post | null> {
  const placeOf = (id: string): string => `${id > (undelivered?.id ?? '') ? 0 : 1}${id}`;
  const ids = outboxKeys.ids().filter((id) => !post || placeOf(id) > placeOf(post.id));
  for (const id of ids.sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1))) {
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
  showToast(
    t('A waiting score in {game} was not posted. {cause}', {
      game: gameOf(record)?.name ?? record.game,
      cause: message,
    }),
  );
}

let outbox: Actor<typeof outboxMachine> | undefined;

/** The page's one outbox actor. The first call starts it, idle. */
export const getOutbox = (): Actor<typeof outboxMachine> =>
  (outbox ??= createActor(outboxMachine, { id: 'outbox' }).start());

/** Sends the scores that an earlier visit left. On a hub with no score server, they stay stored. */
export function flushOutbox(): void {
  if (scoreServer()) getOutbox().send({ type: 'flush' });
}
