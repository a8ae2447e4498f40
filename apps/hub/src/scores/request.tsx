import { useMachine } from '@xstate/react';
import type { ReactElement } from 'react';
import { assign, fromCallback, fromPromise, setup } from 'xstate';
import { t } from '../translate.ts';
import { retryDelay, UnreachableError } from './api.ts';
import { usePosted } from './posts.ts';

interface RequestInput {
  request: (signal: AbortSignal) => Promise<unknown>;
}

interface RequestContext extends RequestInput {
  value?: unknown;
  error?: Error;
  attempts: number;
}

/** An error stays on screen only until the server can be reached, with no need to press anything. */
export const requestMachine = setup({
  types: {
    input: {} as RequestInput,
    context: {} as RequestContext,
    events: {} as { type: 'retry' },
  },
  actors: {
    request: fromPromise<unknown, RequestInput>(({ input, signal }) => input.request(signal)),
    /** The network is back, or the server has answered the outbox. */
    retryWhenReachable: fromCallback(({ sendBack }) => {
      const retry = (): void => {
        sendBack({ type: 'retry' });
      };
      const unsubscribe = usePosted.subscribe(retry);
      addEventListener('online', retry);
      return () => {
        unsubscribe();
        removeEventListener('online', retry);
      };
    }),
  },
  guards: { mayPass: ({ context }) => context.error instanceof UnreachableError },
  delays: { retryDelay: ({ context }) => retryDelay(context.attempts, context.error) },
}).createMachine({
  id: 'request',
  context: ({ input }) => ({ ...input, attempts: 0 }),
  initial: 'loading',
  states: {
    loading: {
      invoke: {
        src: 'request',
        input: ({ context }) => context,
        onDone: { target: 'loaded', actions: assign({ value: ({ event }) => event.output }) },
        onError: {
          target: 'failed',
          actions: assign(({ context, event }) => ({
            error: event.error as Error,
            attempts: context.attempts + 1,
          })),
        },
      },
    },
    loaded: {},
    failed: {
      invoke: { src: 'retryWhenReachable' },
      // The error stays in view during such a retry, so that the page does not flicker.
      after: { retryDelay: { guard: 'mayPass', target: 'loading' } },
      on: { retry: { target: 'loading', actions: assign({ error: undefined }) } },
    },
  },
});

interface RequestState<Value> {
  value?: Value;
  error?: string;
  retry: () => void;
}

/** Runs `request` until it succeeds. For another request, give the component another `key`. */
export function useRequest<Value>(
  request: (signal: AbortSignal) => Promise<Value>,
): RequestState<Value> {
  const [{ context }, send] = useMachine(requestMachine, { input: { request } });
  return {
    value: context.value as Value | undefined,
    error: context.error?.message,
    retry: send.bind(null, { type: 'retry' }),
  };
}

/** Shown while a request is loading, or after it has failed. */
export function Pending({ error, retry }: RequestState<unknown>): ReactElement {
  if (error === undefined) return <p className="hub-nothing hub-pending">{t('Loading…')}</p>;
  return (
    <div className="hub-nothing hub-pending">
      <p role="alert">{error}</p>
      <button type="button" className="gh-button" onClick={retry}>
        {t('Try again')}
      </button>
    </div>
  );
}
