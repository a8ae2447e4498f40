// Asks the app's `onNewGame` for a seed. It is fetched only for an app that has one.
import { readText } from '@games/core/kit';
import { assign, createActor, fromPromise, setup } from 'xstate';
import { gameError, type GameError } from '../game-error.ts';
import type { LatestOptions } from './options.ts';
import type { Deal } from './session.ts';
import type { Task } from './use-task.ts';

const TIMEOUT = 30_000;

interface DealerInput {
  deal: Deal;
  options: LatestOptions;
}

const ask = fromPromise<string | undefined, DealerInput>(async ({ input, signal }) => {
  const { session, config } = input.deal;
  const request = { config: session.rules.parseConfig(config), signal };
  const seed = await input.options.current.onNewGame?.(request);
  return seed === undefined ? seed : readText('The seed from onNewGame', seed);
});

export const dealerMachine = setup({
  types: {
    context: {} as DealerInput & { seed?: string; error?: GameError },
    events: {} as { type: 'retry' },
    input: {} as DealerInput,
  },
  actors: { ask },
  delays: { timeout: TIMEOUT },
  actions: {
    keepSeed: assign(({ event }) => ({ seed: Reflect.get(event, 'output') as string | undefined })),
    keepError: assign(({ event }) => ({
      error: gameError(
        'new-game',
        'error' in event ? event.error : `onNewGame gave no answer in ${TIMEOUT / 1000} seconds.`,
      ),
    })),
  },
}).createMachine({
  id: 'dealer',
  context: ({ input }) => input,
  initial: 'asking',
  states: {
    asking: {
      description: 'The game in play stays as it is, and takes no move.',
      invoke: {
        id: 'ask',
        src: 'ask',
        input: ({ context }) => context,
        onDone: { actions: 'keepSeed', target: 'dealt' },
        onError: { actions: 'keepError', target: 'failed' },
      },
      after: { timeout: { actions: 'keepError', target: 'failed' } },
    },
    failed: { description: 'The player may try again.', on: { retry: 'asking' } },
    dealt: { type: 'final' },
  },
});

export default function askForSeed({ input: deal, options, setState }: Task<Deal>): () => void {
  const { session, start } = deal;
  const dealer = createActor(dealerMachine, { input: { deal, options } });
  const release = session.hold('dialog');
  function retry(): void {
    dealer.send({ type: 'retry' });
  }

  dealer.subscribe(({ value, context: { seed, error } }) => {
    if (value === 'dealt') start(seed);
    else if (value === 'failed' && error) {
      setState({ waiting: { error, retry } });
      options.current.onError?.(error);
    } else setState({ waiting: {} });
  });
  dealer.start();
  return () => {
    dealer.stop();
    release();
  };
}
