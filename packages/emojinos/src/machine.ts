import { refusal, setupGame, turnControls } from '@games/core/kit';
import { and } from 'xstate';
import { plan } from './bot/plan.ts';
import { across, afterCrossing, afterEdit, type Edits } from './edits.ts';
import { status } from './modes/status.ts';
import { positionOf } from './position.ts';
import { rules } from './rules.ts';

/** How long each phase lasts at a pace of 1, in milliseconds. A step then takes one second. */
export const delays = { place: 250, flash: 350, replace: 450, rest: 200, think: 700 } as const;

const FASTEST = 10;

type OwnEvent =
  | { type: 'step' }
  | { type: 'skip' }
  | { type: 'replay' }
  | { type: 'pace'; pace: number }
  | { type: 'edit'; config: unknown; amends?: boolean };

const NO_EDITS: Edits = { past: [], future: [] };

const { parts, context } = setupGame(rules, {
  context: { pace: 1, edits: NO_EDITS },
  events: {} as OwnEvent,
  examples: [
    { type: 'pace', pace: 2 },
    { type: 'edit', config: { mode: 'sandbox', board: '🌱 . 💧' } },
  ],
  positionOf,
});

const cross = (side: keyof Edits) =>
  parts.enqueueActions(({ context, enqueue }) => {
    enqueue.assign({ edits: afterCrossing(context, side) });
    enqueue.raise({ type: 'load', ...across(context, side) });
  });

const paced =
  (delay: number) =>
  ({ context: { pace } }: { context: { pace: number } }): number =>
    delay / pace;

const chart = parts.extend({
  delays: {
    place: paced(delays.place),
    flash: paced(delays.flash),
    replace: paced(delays.replace),
    rest: paced(delays.rest),
    think: paced(delays.think),
  },
  actions: {
    showPlacement: parts.assign({ shown: 1 }),
    setPace: parts.assign(({ event }) => (event.type === 'pace' ? { pace: event.pace } : {})),
    applyEdit: parts.enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'edit') return;
      enqueue.assign({ edits: afterEdit(context, event.amends) });
      enqueue.raise({ type: 'load', seed: context.record.seed, config: event.config });
    }),
    undoEdit: cross('past'),
    redoEdit: cross('future'),
    dropUndoneEdits: parts.assign(({ context }) => ({ edits: { ...context.edits, future: [] } })),
    proposeMove: parts.enqueueActions(({ context, enqueue }) => {
      const move = plan(context.state);
      if (move) enqueue.raise({ type: 'move', move });
    }),
  },
  guards: {
    isStepNext: ({ context }) => context.effects[context.shown]?.type === 'rewrite',
    hasChain: ({ context }) => context.effects[1]?.type === 'rewrite',
    isSolo: ({ context }) => context.state.players.length === 1,
    isSandbox: ({ context }) => context.state.mode === 'sandbox',
    hasEdits: ({ context }) => across(context, 'past') !== undefined,
    hasUndoneEdits: ({ context }) => across(context, 'future') !== undefined,
    isBotsTurn: ({ context: { state, record } }) => {
      const { config } = record;
      const isBots = config.mode === 'duel' && config.opponent === 'bot' && state.turn === 1;
      return isBots && status(state) === 'playing';
    },
    isPace: ({ event }) =>
      event.type === 'pace' &&
      Number.isFinite(event.pace) &&
      event.pace >= 1 &&
      event.pace <= FASTEST,
  },
});

const finish = { actions: 'showAllEffects', target: '#emojinos.idle' } as const;
const [undoRestart, undoMove] = turnControls.undo;

/** The last chain can be watched again, at its pace or a step at a time. */
const reviews = {
  replay: { guard: 'hasChain', target: 'animating' },
  step: { guard: 'hasChain', actions: 'showPlacement', target: 'paused.matched' },
} as const;

export const machine = chart.createMachine({
  id: 'emojinos',
  context,
  initial: 'idle',
  always: refusal,
  on: {
    ...turnControls,
    undo: [
      undoRestart,
      { ...undoMove, guard: and(['hasMoves', 'isSolo']) },
      { guard: 'hasEdits', actions: 'undoEdit' },
    ],
    redo: [turnControls.redo, { guard: 'hasUndoneEdits', actions: 'redoEdit' }],
    edit: { guard: 'isSandbox', actions: 'applyEdit' },
    pace: { guard: 'isPace', actions: 'setPace' },
  },
  states: {
    idle: {
      description: 'Waiting for a tile.',
      always: [
        { guard: 'isOver', target: 'game-over' },
        { guard: 'isBotsTurn', target: 'animating.thinking' },
      ],
      on: {
        move: { guard: 'isLegal', actions: ['play', 'dropUndoneEdits'], target: 'animating' },
        ...reviews,
      },
    },
    animating: {
      description: 'A chain is decided and is being shown. The board is locked.',
      initial: 'placing',
      on: {
        pause: 'paused',
        step: [{ guard: 'isStepNext', actions: 'showNextEffect', target: 'paused' }, finish],
        skip: finish,
        replay: { guard: 'hasChain', target: '.placing' },
      },
      states: {
        placing: {
          description: 'The placed tile lands, and nothing else has changed.',
          entry: 'showPlacement',
          after: { place: 'choosing' },
        },
        choosing: {
          description: 'On to the next step, if the chain has one.',
          always: [{ guard: 'isStepNext', target: 'flashing' }, finish],
        },
        flashing: {
          description: 'The tiles that the next step matches light up.',
          after: { flash: { actions: 'showNextEffect', target: 'replacing' } },
          on: { pause: '#emojinos.paused.matched' },
        },
        replacing: {
          description: 'The matched tiles move, change, arrive and leave.',
          after: { replace: 'resting' },
        },
        resting: {
          description: 'The result of the step stands still.',
          after: { rest: 'choosing' },
        },
        thinking: {
          description: 'The bot waits a moment before it places its tile.',
          after: { think: { actions: 'proposeMove', target: 'answering' } },
          on: { skip: { actions: 'proposeMove', target: 'answering' } },
        },
        answering: {
          description: 'The bot’s move is played like any other. No time passes here.',
          on: { move: { actions: 'play', target: 'placing' } },
        },
      },
    },
    paused: {
      description: 'The chain stands still, and goes on one step at a time.',
      initial: 'replaced',
      on: {
        resume: 'animating.choosing',
        step: [{ guard: 'isStepNext', actions: 'showNextEffect', target: '.replaced' }, finish],
        skip: finish,
        replay: reviews.replay,
      },
      states: {
        matched: { description: 'The tiles that the next step matches are lit.' },
        replaced: { description: 'The latest step is done.' },
      },
    },
    'game-over': { description: 'The game is won or lost.', on: reviews },
  },
});
