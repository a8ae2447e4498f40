import type { machine, State } from '@games/dig';
import { searchRoute } from '@games/dig/bot';
import { createContext, useEffect, useState } from 'react';
import { assign, createActor, setup } from 'xstate';
import { useSelector, useTranslate, type GameSession } from '../../kit/index.ts';
import { formatTime } from './text.ts';

/** In milliseconds: how long the search runs before it yields to the page, and how long it yields. */
const SLICE = 4;

/** In a larger shaft one dig can take longer than a frame, and the search cannot yield within one. */
const MAX_CELLS = 20_000;

type Search = ReturnType<typeof searchRoute>;

interface SearchContext {
  /** The state that the race began in. */
  first: State;
  search: Search;
  step?: ReturnType<Search['next']>;
}

/** Searches for the best route a slice at a time. Stopping the actor cancels the search. */
export const parMachine = setup({
  types: { context: {} as SearchContext, input: {} as State },
  guards: { isDone: ({ context }) => context.step?.done === true },
  actions: {
    searchSlice: assign(({ context: { search } }) => {
      const end = performance.now() + SLICE;
      let step = search.next();
      while (!step.done && performance.now() < end) step = search.next();
      return { step };
    }),
  },
}).createMachine({
  id: 'par',
  context: ({ input }) => ({ first: input, search: searchRoute(input) }),
  initial: 'searching',
  states: {
    searching: {
      always: { guard: 'isDone', target: 'done' },
      after: { [SLICE]: { actions: 'searchSlice', target: 'searching', reenter: true } },
    },
    done: { type: 'final' },
  },
});

interface Par {
  /** The time of the best route down the shaft, once it is found. */
  time?: number;
  text: string;
}

export const ParContext = createContext<Par>({ text: '' });

const isTooLarge = ({ shaft }: State): boolean =>
  shaft.length * (shaft[0]?.length ?? 0) > MAX_CELLS;

export function usePar({ actor }: GameSession<typeof machine>): Par {
  const t = useTranslate();
  const first = useSelector(actor, ({ context: { record, checkpoints } }) =>
    record.config.mode ? undefined : checkpoints[0],
  );
  const [result, setResult] = useState<SearchContext>();

  useEffect(() => {
    if (!first || isTooLarge(first)) return undefined;
    const search = createActor(parMachine, { input: first });
    search.subscribe(({ status, context }) => {
      if (status === 'done') setResult(context);
    });
    search.start();
    return () => {
      search.stop();
    };
  }, [first]);

  if (first && isTooLarge(first)) return { text: t('Too large for a par') };
  if (!result || result.first !== first) return { text: t('Par {time}', { time: '…' }) };
  const time = result.step?.value?.score;
  return {
    time,
    text: time === undefined ? t('No way down') : t('Par {time}', { time: formatTime(t, time) }),
  };
}
