// Keeps a game's copy in step with the app's own `storage`. It is fetched only for such an app.
import { mismatch, NewerFormatError, readText } from '@games/core/kit';
import {
  assign,
  emit,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  type AnyActorRef,
} from 'xstate';
import { gameError, type GameError } from '../game-error.ts';
import { parseItem, type Copy, type Item, type Values } from '../storage/copy.ts';
import { watchPage } from '../storage/web-storage.ts';
import type { GameStorage } from './options.ts';

// In milliseconds.
const TIMEOUT = 30_000;
/** After this long, another tab or device may have written. */
const FRESH_FOR = 5000;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;
/** Of a game that is gone: about three minutes of tries. */
const MOST_FAILURES = 10;

interface StorageInput {
  name: string;
  /** The one that the copy was read from, which gets all its writes. */
  storage: GameStorage;
  copy: Copy;
}

interface StorageContext extends StorageInput {
  /** The latest item that was read, and not written by this copy. */
  text: string | null;
  /** What the storage is known to hold. */
  base: Values;
  /** Another object that the app has passed: the same storage again, or another player's. */
  offered?: GameStorage;
  mayCompare: boolean;
  wantsCheck: boolean;
  isLeaving: boolean;
  isClosed: boolean;
  failures: number;
  error?: GameError;
}

type StorageEvent =
  | { type: 'read' | 'change' | 'retry' | 'startOver' | 'close' | 'write.late' | 'compare.allowed' }
  | { type: 'page.left' | 'page.returned' }
  | { type: 'offer'; storage: GameStorage };

async function readFrom(storage: GameStorage, name: string): Promise<string | null> {
  for (const method of ['getItem', 'setItem'] as const) {
    const found: unknown = storage[method];
    if (typeof found !== 'function') throw mismatch(`storage.${method}`, 'a function', found);
  }
  const text = readText('What storage.getItem returns', (await storage.getItem(name)) ?? '');
  return text === '' ? null : text;
}

const isOwn = (text: string | null, { writer }: Copy): boolean => text?.includes(writer) ?? false;

const read = fromPromise<string | null, StorageContext>(({ input }) =>
  readFrom(input.storage, input.name),
);

/** Gives the item, if another tab or device has written it. */
const check = fromPromise<(Item & { text: string }) | undefined, StorageContext>(
  async ({ input }) => {
    const text = await readFrom(input.storage, input.name);
    if (text === null || text === input.text || isOwn(text, input.copy)) return undefined;
    return { ...parseItem(text), text };
  },
);

interface Same {
  storage: GameStorage;
  /** Its item has nothing new. */
  isKnown: boolean;
}

/** Gives the offered storage, if it holds what the present one does. */
const compare = fromPromise<Same | undefined, StorageContext>(async ({ input }) => {
  const { storage, offered = storage, name, copy } = input;
  const text = await readFrom(offered, name);
  const isKnown = text !== null && (text === input.text || isOwn(text, copy));
  const isSame = isKnown || text === (await readFrom(storage, name).catch(() => undefined));
  return isSame ? { storage: offered, isKnown } : undefined;
});

async function writeCopy({ storage, name, copy }: StorageContext): Promise<Values> {
  const values = copy.values();
  await storage.setItem(name, copy.serialize(values));
  return values;
}

const write = fromPromise<Values, StorageContext & { onLate: () => void }>(
  async ({ input, signal }) => {
    const values = await writeCopy(input);
    if (signal.aborted) input.onLate();
    return values;
  },
);

const page = fromCallback(({ sendBack }) =>
  watchPage((change) => {
    sendBack({ type: `page.${change}` });
  }),
);

const causeOf = (event: object): unknown =>
  'error' in event ? event.error : `storage gave no answer in ${TIMEOUT / 1000} seconds.`;

/** The `output` of the actor whose end is being handled. */
const outputOf = (event: object): unknown => Reflect.get(event, 'output');

const readFailed = { type: 'fail', params: 'storage-read' } as const;
const writeFailed = { type: 'fail', params: 'storage-write' } as const;

/** It emits `failed` for each failure, and `outdated` when the game should open afresh. */
export const storageMachine = setup({
  types: {
    context: {} as StorageContext,
    events: {} as StorageEvent,
    input: {} as StorageInput,
    emitted: {} as { type: 'failed' | 'outdated' },
  },
  actors: { read, check, compare, write, page },
  delays: {
    timeout: TIMEOUT,
    freshFor: FRESH_FOR,
    backoff: ({ context }) => Math.min(FIRST_RETRY * 2 ** (context.failures - 1), LONGEST_RETRY),
  },
  guards: {
    hasOutput: ({ event }) => outputOf(event) !== undefined,
    isKnown: ({ event }) => (outputOf(event) as Same | undefined)?.isKnown === true,
    hasError: ({ context }) => context.error !== undefined,
    hasChanges: ({ context }) => context.copy.differsFrom(context.base),
    isComparisonDue: ({ context: { offered, storage, mayCompare, isClosed } }) =>
      (offered ?? storage) !== storage && !isClosed && mayCompare,
    wantsCheck: ({ context }) => context.wantsCheck && !context.isClosed,
    isClosed: ({ context }) => context.isClosed,
    isHopeless: ({ context }) => context.isClosed && context.failures >= MOST_FAILURES,
  },
  actions: {
    takeItem: assign(({ context, event }) => {
      const text = outputOf(event) as string | null;
      try {
        const base = parseItem(text).values;
        context.copy.merge({}, base);
        return { text, base };
      } catch (cause) {
        // Only a damaged item's text is kept, for the player to do without.
        const error = gameError('storage-read', cause);
        return cause instanceof NewerFormatError ? { error } : { text, error };
      }
    }),
    keepAside: assign(({ context: { copy, text } }) => {
      copy.keepAside(text ?? '');
      return { error: undefined };
    }),
    mergeItem: assign(({ context, event }) => {
      const { text, values } = outputOf(event) as Item & { text: string };
      context.copy.merge(context.base, values);
      return { text, base: values };
    }),
    reopen: emit({ type: 'outdated' }),
    adopt: assign(({ event }) => ({ storage: (outputOf(event) as Same).storage })),
    keepOffer: assign(({ event }) => ('storage' in event ? { offered: event.storage } : {})),
    // An inline object is another at each render.
    limitComparisons: enqueueActions(({ enqueue }) => {
      enqueue.assign({ mayCompare: false });
      enqueue.raise({ type: 'compare.allowed' }, { delay: FRESH_FOR });
    }),
    allowComparison: assign({ mayCompare: true }),
    noteCheck: assign({ wantsCheck: false }),
    // With changes to write, only a write ends a run of failures.
    noteRead: assign(({ context: { copy, base, failures } }) => ({
      failures: copy.differsFrom(base) ? failures : 0,
      error: undefined,
    })),
    noteWrite: assign(({ event }) => ({
      base: outputOf(event) as Values,
      failures: 0,
      error: undefined,
    })),
    // It may have replaced a later one.
    distrustWrites: assign({ base: {} }),
    noteLeaving: assign({ isLeaving: true }),
    noteReturn: assign({ isLeaving: false, wantsCheck: true }),
    noteClose: assign({ isClosed: true }),
    // A page that is being left has no time to wait for its turn.
    writeIfLeaving({ context, self }) {
      const { isLeaving, error, copy, base } = context;
      if (!isLeaving || error?.code === 'storage-read' || !copy.differsFrom(base)) return;
      writeCopy(context).then(tellLate.bind(null, self), () => undefined);
    },
    fail: assign(({ event }, code: GameError['code']) => ({
      error: gameError(code, causeOf(event)),
    })),
    countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
    reportFailure: emit({ type: 'failed' }),
  },
}).createMachine({
  id: 'storage',
  context: ({ input }) => ({
    ...input,
    text: null,
    base: {},
    mayCompare: true,
    wantsCheck: false,
    isLeaving: false,
    isClosed: false,
    failures: 0,
  }),
  initial: 'queued',
  on: { close: '.closed' },
  states: {
    queued: {
      description: 'An earlier game under the same name may still be writing.',
      on: { read: 'loading' },
    },
    loading: {
      description: 'The game takes no move, and nothing is written.',
      invoke: {
        id: 'read',
        src: 'read',
        input: ({ context }) => context,
        onDone: { actions: 'takeItem', target: 'parsed' },
        onError: { actions: readFailed, target: 'unreadable' },
      },
      after: { timeout: { actions: readFailed, target: 'unreadable' } },
    },
    parsed: { always: [{ guard: 'hasError', target: 'unreadable' }, { target: 'open' }] },
    unreadable: {
      description: 'Nothing is written. Trying again starts another machine.',
      entry: 'reportFailure',
      // What seemed damaged may have been a proxy's page, so the first write follows a read.
      on: { startOver: { actions: 'keepAside', target: 'open.stale' } },
    },
    open: {
      description: 'The game plays on its copy.',
      invoke: { id: 'page', src: 'page' },
      initial: 'ready',
      on: {
        change: { actions: 'writeIfLeaving' },
        offer: { actions: 'keepOffer' },
        close: { actions: 'noteClose' },
        'compare.allowed': { actions: 'allowComparison' },
        'write.late': { actions: 'distrustWrites' },
        'page.left': { actions: ['noteLeaving', 'writeIfLeaving'] },
        'page.returned': { actions: 'noteReturn' },
      },
      states: {
        ready: {
          description: 'The storage was heard from a moment ago.',
          always: [
            { guard: 'isComparisonDue', target: 'comparing' },
            { guard: 'wantsCheck', target: 'checking' },
            { guard: 'hasChanges', target: 'writing' },
            { guard: 'isClosed', target: '#storage.closed' },
          ],
          after: { freshFor: 'stale' },
        },
        stale: {
          description: 'Another tab or device may have written since.',
          always: [
            { guard: 'isComparisonDue', target: 'comparing' },
            { guard: 'wantsCheck', target: 'checking' },
            { guard: 'hasChanges', target: 'checking' },
            { guard: 'isClosed', target: '#storage.closed' },
          ],
        },
        comparing: {
          description: 'The app has passed another object, which may be another player’s storage.',
          entry: 'limitComparisons',
          invoke: {
            id: 'compare',
            src: 'compare',
            input: ({ context }) => context,
            onDone: [
              { guard: 'isKnown', actions: 'adopt', target: 'ready' },
              { guard: 'hasOutput', actions: 'adopt', target: 'stale' },
              { actions: 'reopen', target: 'stale' },
            ],
            onError: { actions: readFailed, target: 'failed' },
          },
          after: { timeout: { actions: readFailed, target: 'failed' } },
        },
        checking: {
          description: 'What was written elsewhere is taken in first.',
          entry: 'noteCheck',
          invoke: {
            id: 'check',
            src: 'check',
            input: ({ context }) => context,
            onDone: [
              { guard: 'hasOutput', actions: ['mergeItem', 'noteRead'], target: 'merged' },
              { actions: 'noteRead', target: 'ready' },
            ],
            onError: { actions: readFailed, target: 'failed' },
          },
          after: { timeout: { actions: readFailed, target: 'failed' } },
        },
        merged: {
          description: 'A game with no changes of its own opens again, as it was left elsewhere.',
          always: [
            { guard: 'hasChanges', target: 'ready' },
            { actions: 'reopen', target: 'ready' },
          ],
        },
        writing: {
          description: 'One write at a time, so that the latest is the last.',
          invoke: {
            id: 'write',
            src: 'write',
            input: ({ context, self }) => ({ ...context, onLate: tellLate.bind(null, self) }),
            onDone: { actions: 'noteWrite', target: 'ready' },
            onError: { actions: writeFailed, target: 'failed' },
          },
          after: { timeout: { actions: writeFailed, target: 'failed' } },
        },
        failed: {
          description: 'The changes stay in the copy until the next try.',
          entry: ['countFailure', 'reportFailure'],
          always: { guard: 'isHopeless', target: '#storage.closed' },
          after: { backoff: 'stale' },
          on: { retry: 'stale' },
        },
      },
    },
    closed: { type: 'final' },
  },
});

function tellLate(machine: AnyActorRef): void {
  if (isActive(machine)) machine.send({ type: 'write.late' });
}

/** XState warns of an event for an actor that has stopped. */
export const isActive = (actor: AnyActorRef): boolean =>
  (actor.getSnapshot() as { status: string }).status === 'active';
