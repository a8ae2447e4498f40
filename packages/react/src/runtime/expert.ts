// An app's expert: a stronger bot that is a download of its own. The game's bot serves until it is here.
import type { GameRecord } from '@games/core';
import { useMemo } from 'react';
import { assign, fromCallback, sendTo, setup, type ActorRefFrom } from 'xstate';
import { useLatest } from '../hooks.ts';
import type { Session } from './session.ts';
import { useSessionChild } from './use-session-child.ts';
import type { Connection } from './worker-client.ts';

export interface Expert {
  /** Whether it is any stronger at this game. */
  isFor: (record: GameRecord) => boolean;
  /** Starts a worker that calls `serveExpert`. */
  startWorker: () => Worker;
}

/** What the worker posts. */
export type ExpertMessage = { type: 'progress'; percent: number } | { type: 'ready' | 'failed' };

/** What a connection to the worker is for. */
export type ExpertTask = 'bot' | 'review';

interface Connect {
  type: 'connect';
  task: ExpertTask;
  port: MessagePort;
}

interface ExpertInput {
  expert: { readonly current: Expert | undefined };
}

const worker = fromCallback<Connect, ExpertInput>(({ input, sendBack, receive }) => {
  const started = input.expert.current?.startWorker();
  if (!started) throw new Error('The app has taken its expert away.');
  started.onmessage = ({ data }: MessageEvent<ExpertMessage>) => {
    sendBack(data);
  };
  started.onerror = (event) => {
    event.preventDefault();
    sendBack({ type: 'failed' });
  };
  receive(({ task, port }) => {
    started.postMessage(task, [port]);
  });
  return () => {
    started.terminate();
  };
});

/** Keeps the expert's worker, which the bot and the review share. */
export const expertMachine = setup({
  types: {
    context: {} as ExpertInput & { percent: number },
    events: {} as ExpertMessage | Connect | { type: 'load' },
    input: {} as ExpertInput,
  },
  actors: { worker },
}).createMachine({
  id: 'expert',
  context: ({ input: { expert } }) => ({ expert, percent: 0 }),
  initial: 'absent',
  states: {
    absent: {
      description: 'It has not been needed yet, or has failed. The next use tries again.',
      on: { load: { target: 'started', actions: assign({ percent: 0 }) } },
    },
    started: {
      invoke: { id: 'worker', src: 'worker', input: ({ context }) => context, onError: 'absent' },
      on: { failed: 'absent' },
      initial: 'loading',
      states: {
        loading: {
          description: 'The worker is fetching it.',
          on: {
            progress: { actions: assign({ percent: ({ event }) => event.percent }) },
            ready: 'ready',
          },
        },
        ready: {
          description: 'It takes requests.',
          on: { connect: { actions: sendTo('worker', ({ event }) => event) } },
        },
      },
    },
  },
});

export type ExpertActor = ActorRefFrom<typeof expertMachine>;

/** A game with no expert has no actor, and none has at its first render. */
export function useExpert(session: Session, given: Expert | undefined): ExpertActor | undefined {
  const expert = useLatest(given);
  const input = useMemo(() => ({ expert }), [expert]);
  return useSessionChild(session, expertMachine, input, given !== undefined);
}

export const isReady = (expert: ExpertActor): boolean =>
  expert.getSnapshot().matches({ started: 'ready' });

/** How much of the expert has arrived, while it is on its way. */
export const percentOf = (snapshot?: ReturnType<ExpertActor['getSnapshot']>): number | undefined =>
  snapshot?.matches({ started: 'loading' }) ? snapshot.context.percent : undefined;

/** Starts fetching the expert if it is for this game, and returns whether it is. */
export function loadIfFor(expert: ExpertActor, record: GameRecord): boolean {
  const isFor = expert.getSnapshot().context.expert.current?.isFor(record) ?? false;
  if (isFor) expert.send({ type: 'load' });
  return isFor;
}

/** Opens a connection to an expert that is ready. Ending it leaves the worker running. */
export function connect(expert: ExpertActor, task: ExpertTask): Connection {
  const { port1, port2 } = new MessageChannel();
  const subscription = expert.subscribe(() => {
    if (!isReady(expert)) connection.onerror?.call(connection as Worker, new ErrorEvent('error'));
  });
  const connection: Connection = Object.assign(port1 as unknown as Connection, {
    onerror: null,
    terminate() {
      subscription.unsubscribe();
      port1.close();
    },
  });
  expert.send({ type: 'connect', task, port: port2 });
  return connection;
}
