import type { State } from '@games/emojinos';
import type { PuzzleProgress, PuzzleVerdict } from '@games/emojinos/bot';
import { useEffect, useState } from 'react';
import {
  assign,
  createActor,
  enqueueActions,
  fromCallback,
  setup,
  type Actor,
  type AnyEventObject,
} from 'xstate';
import type { Report } from './slices.ts';

interface SolverContext {
  puzzle: State | null;
  progress: PuzzleProgress | null;
  verdict: PuzzleVerdict | null;
}

type SolverEvent =
  { type: 'check'; puzzle: State } | { type: 'cancel' | 'edited' | 'failed' } | Report;

/** A search takes no message, so it is cancelled by ending its worker. */
const inWorker = fromCallback<AnyEventObject, State | null>(({ input, sendBack }) => {
  // This throws where the page's policy allows no worker.
  const worker = new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    sendBack(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    sendBack({ type: 'failed' });
  };
  worker.postMessage(input);
  return () => {
    worker.terminate();
  };
});

/** In milliseconds: short enough for the page to answer a press. */
const PAGE_SLICE = 30;

const onPage = fromCallback<AnyEventObject, State | null>(({ input, sendBack }) => {
  let isStopped = false;
  async function run(): Promise<void> {
    const nextReport = input && (await import('./slices.ts')).slicesOf(input, PAGE_SLICE);
    while (nextReport && !isStopped) {
      sendBack(nextReport());
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  run().catch(() => {
    sendBack({ type: 'failed' });
  });
  return () => {
    isStopped = true;
  };
});

/** Checks one puzzle at a time. It emits each verdict. */
export const solverMachine = setup({
  types: {
    context: {} as SolverContext,
    events: {} as SolverEvent,
    emitted: {} as PuzzleVerdict,
  },
  actors: { inWorker, onPage },
  actions: {
    takePuzzle: assign(({ event }) => ({
      puzzle: event.type === 'check' ? event.puzzle : null,
      progress: null,
      verdict: null,
    })),
    keepProgress: assign(({ event }) => ('progress' in event ? { progress: event.progress } : {})),
    keepVerdict: enqueueActions(({ event, enqueue }) => {
      if (event.type !== 'verdict') return;
      enqueue.assign({ verdict: event.verdict });
      enqueue.emit(event.verdict);
    }),
  },
}).createMachine({
  id: 'solver',
  context: { puzzle: null, progress: null, verdict: null },
  initial: 'idle',
  on: {
    check: { actions: 'takePuzzle', target: '.checking' },
    edited: { actions: 'takePuzzle', target: '.idle' },
  },
  states: {
    idle: { description: 'The puzzle has not been checked as it is now.' },
    checking: {
      description: 'Every way to play it is tried, the shortest first.',
      initial: 'inWorker',
      on: {
        progress: { actions: 'keepProgress' },
        verdict: { actions: 'keepVerdict', target: 'checked' },
        cancel: 'idle',
      },
      states: {
        inWorker: {
          invoke: {
            id: 'inWorker',
            src: 'inWorker',
            input: ({ context }) => context.puzzle,
            onError: 'onPage',
          },
          on: { failed: 'onPage' },
        },
        onPage: {
          description: 'No worker would run, so the page searches between its frames.',
          invoke: { id: 'onPage', src: 'onPage', input: ({ context }) => context.puzzle },
          on: { failed: '#solver.failed' },
        },
      },
    },
    checked: { description: 'It is proven, or has no solution, or the solver gave up.' },
    failed: { description: 'The solver’s code could not be fetched.' },
  },
});

export type Solver = Actor<typeof solverMachine>;

/** A solver that works only while the component is mounted. */
export function useSolver(): Solver {
  const [solver] = useState(() => createActor(solverMachine).start());
  useEffect(
    () => () => {
      solver.send({ type: 'cancel' });
    },
    [solver],
  );
  return solver;
}
