import type { GameRecord, Rules } from '@games/core';
import type { Mistake, Review } from '@games/core/review';
import { assign, fromCallback, setup, type AnyEventObject } from 'xstate';
import { loadIfFor, connect, isReady, type ExpertActor } from '../runtime/expert.ts';
import { WorkerClient } from '../runtime/worker-client.ts';
import type { ReviewDefinition, ReviewResult } from './definition.ts';
import { reviewInSlices, type ReviewRequest } from './serve.ts';

/** In milliseconds: how long the expert is waited for, and how long a slice may hold the page. */
const PATIENCE = 3000;
const SLICE_ON_PAGE = 20;

interface ReviewInput {
  rules: Rules;
  record: GameRecord;
  definition: ReviewDefinition;
  expert?: ExpertActor;
}

interface ReviewContext extends ReviewInput {
  /** One review has one judge, from its first move to its last. */
  judge: ReviewResult['judge'];
  review: Review;
  /** The moment that the player has gone to. It stays, whatever is found later. */
  chosen?: Mistake;
  /** The expert is for this game, and has arrived. */
  hasExpert: boolean;
}

type ReviewEvent =
  | { type: 'judged'; review: Review }
  | { type: 'choose'; moment: Mistake }
  | { type: 'cancel' | 'again' | 'failed' | 'expert.ready' | 'expert.absent' };

const followExpert = fromCallback<AnyEventObject, ReviewInput>(({ input, sendBack }) => {
  const { expert, record } = input;
  if (!expert || !loadIfFor(expert, record)) {
    sendBack({ type: 'expert.absent' });
    return undefined;
  }
  function tell(): void {
    if (expert && isReady(expert)) sendBack({ type: 'expert.ready' });
    else if (expert?.getSnapshot().matches('absent')) sendBack({ type: 'expert.absent' });
  }
  const subscription = expert.subscribe(tell);
  tell();
  return () => {
    subscription.unsubscribe();
  };
});

const judgeMoves = fromCallback<AnyEventObject, ReviewContext>(({ input, sendBack }) => {
  const { rules, record, definition, expert, judge } = input;
  const client = new WorkerClient<ReviewRequest, Review>(
    expert && judge === 'expert'
      ? {
          startWorker: () => connect(expert, 'review'),
          load: () => Promise.reject(new Error('The expert runs only in its worker.')),
        }
      : {
          startWorker: definition.startWorker,
          load: () => Promise.resolve(reviewInSlices(rules, definition.evaluate, SLICE_ON_PAGE)),
        },
  );
  function ask(request: ReviewRequest): void {
    client.ask(request, (review) => {
      if (review && review.costs.length < record.moves.length) ask({});
      sendBack(review ? { type: 'judged', review } : { type: 'failed' });
    });
  }
  ask({ record });
  return () => {
    client.close();
  };
});

const NOTHING_YET: Review = { costs: [], moments: [] };

/** Has a game judged, by the app's expert if that can be had, and keeps what is known so far. */
export const reviewMachine = setup({
  types: { context: {} as ReviewContext, events: {} as ReviewEvent, input: {} as ReviewInput },
  actors: { followExpert, judgeMoves },
  delays: { patience: PATIENCE },
  guards: {
    isWhole: ({ context, event }) =>
      event.type === 'judged' && event.review.costs.length === context.record.moves.length,
    isByExpert: ({ context }) => context.judge === 'expert',
    // A player who has begun to read is offered the expert, and is not interrupted.
    isUnreadByBot: ({ context }) => context.judge === 'bot' && !context.chosen,
  },
  actions: {
    noteExpert: assign(({ event }) => ({ hasExpert: event.type === 'expert.ready' })),
    begin: assign(({ context }) => ({
      judge: context.hasExpert ? ('expert' as const) : ('bot' as const),
      review: NOTHING_YET,
      chosen: undefined,
    })),
    keep: assign(({ event }) => (event.type === 'judged' ? { review: event.review } : {})),
    choose: assign(({ event }) => (event.type === 'choose' ? { chosen: event.moment } : {})),
  },
}).createMachine({
  id: 'review',
  context: ({ input }) => ({ ...input, judge: 'bot', review: NOTHING_YET, hasExpert: false }),
  invoke: { src: 'followExpert', input: ({ context }) => context },
  initial: 'waiting',
  on: {
    choose: { actions: 'choose' },
    again: '.judging',
    'expert.*': { actions: 'noteExpert' },
  },
  states: {
    waiting: {
      description: 'The expert may be about to arrive.',
      after: { patience: 'judging' },
      on: { 'expert.*': { actions: 'noteExpert', target: 'judging' }, cancel: 'stopped' },
    },
    judging: {
      description: 'A worker goes through the moves, and reports after each slice.',
      entry: 'begin',
      invoke: { src: 'judgeMoves', input: ({ context }) => context },
      on: {
        judged: [{ guard: 'isWhole', actions: 'keep', target: 'done' }, { actions: 'keep' }],
        'expert.ready': {
          guard: 'isUnreadByBot',
          actions: 'noteExpert',
          target: 'judging',
          reenter: true,
        },
        'expert.absent': {
          guard: 'isByExpert',
          actions: 'noteExpert',
          target: 'judging',
          reenter: true,
        },
        cancel: 'stopped',
        failed: 'failed',
      },
    },
    done: {
      description: 'Every move is judged.',
      on: { 'expert.ready': { guard: 'isUnreadByBot', actions: 'noteExpert', target: 'judging' } },
    },
    stopped: { description: 'The player has cancelled. What was found stays on screen.' },
    failed: { description: 'The judge threw, or could not be fetched.' },
  },
});
