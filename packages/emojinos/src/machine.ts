import type { GameContext } from '@games/core';
import {
  prepareEvent,
  refusal,
  setupGame,
  shelve,
  turnControls,
  type ShelvedGame,
  type Exact,
} from '@games/core/kit';
import { and, type Actor } from 'xstate';
import { duelMove } from './bot/duel.ts';
import { MAX_DRAFT } from './limits.ts';
import { positionOf } from './position.ts';
import { prepareMove } from './preview.ts';
import { rules } from './rules.ts';
import { status } from './turn.ts';

const MAX_EDITS = 50;

/** The undo and redo stacks of the sandbox's edits, nearest last. They are not saved. */
interface Edits {
  past: ShelvedGame[];
  future: ShelvedGame[];
}

type Context = GameContext & { edits: Edits };

/** The game that undo or redo would load. Edits of a game with another seed are ignored. */
function nearestEdit({ edits, record }: Context, side: keyof Edits): ShelvedGame | undefined {
  const game = edits[side].at(-1);
  return game?.record.seed === record.seed ? game : undefined;
}

/** @param amends The edit joins the one before, as the cells of one brush stroke do. */
function afterEdit(context: Context, amends = false): Edits {
  const { edits, record } = context;
  const joins = amends && record.moves.length === 0 && nearestEdit(context, 'past');
  const past = joins ? edits.past : [...edits.past, shelve(context)].slice(-MAX_EDITS);
  return { past, future: [] };
}

function afterUndoOrRedo(context: Context, side: keyof Edits): Edits {
  const { edits } = context;
  const [rest, left] = [edits[side].slice(0, -1), shelve(context)];
  return side === 'past'
    ? { past: rest, future: [...edits.future, left] }
    : { past: [...edits.past, left], future: rest };
}

type Texts = Partial<Record<'rules' | 'draft', string>>;

/** Earlier edits that had the same text get the new one too, so undoing a stroke keeps a comment. */
function withDraft<Game extends Context>(context: Game, draft: string): Game {
  const now = context.record.config as Texts;
  function redraft<Each extends ShelvedGame>(game: Each): Each {
    const config = game.record.config as Texts;
    if (config.rules !== now.rules || config.draft !== now.draft) return game;
    return { ...game, record: { ...game.record, config: { ...config, draft } } };
  }
  return {
    ...redraft(context),
    present: context.present && redraft(context.present),
    edits: { past: context.edits.past.map(redraft), future: [] },
  };
}

/** How long each phase lasts at a pace of 1, in milliseconds. A step then takes one second. */
export const delays = { place: 250, flash: 350, replace: 450, rest: 200, think: 700 } as const;

const MAX_PACE = 10;

type OwnEvent =
  | { type: 'step' }
  | { type: 'skip' }
  | { type: 'replay' }
  | { type: 'pace'; pace: number }
  | { type: 'seat'; seat: 0 | 1 }
  | { type: 'edit'; config: unknown; amends?: boolean }
  | { type: 'draft'; text: string };

interface OwnContext {
  pace: number;
  edits: Edits;
  /** In a duel on two devices, the player at this one. */
  seat?: 0 | 1;
}

const INITIAL: OwnContext = { pace: 1, edits: { past: [], future: [] } };

const { parts, context } = setupGame(rules, {
  context: INITIAL,
  events: {} as OwnEvent,
  examples: [
    { type: 'pace', pace: 2 },
    { type: 'seat', seat: 1 },
    { type: 'edit', config: { mode: 'sandbox', board: '🌱 . 💧' } },
    { type: 'draft', text: '# Ideas' },
  ],
  positionOf,
  prepare: (context, event) => prepareEvent(rules, prepareMove, context, event),
});

const loadEdit = (side: keyof Edits) =>
  parts.enqueueActions(({ context, enqueue }) => {
    enqueue.assign({ edits: afterUndoOrRedo(context, side) });
    enqueue.raise({ type: 'load', ...nearestEdit(context, side) });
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
    setSeat: parts.assign(({ event }) => (event.type === 'seat' ? { seat: event.seat } : {})),
    applyEdit: parts.enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'edit') return;
      enqueue.assign({ edits: afterEdit(context, event.amends) });
      enqueue.raise({ type: 'load', seed: context.record.seed, config: event.config });
    }),
    setDraft: parts.assign(({ context, event }) =>
      event.type === 'draft' ? withDraft(context, event.text) : {},
    ),
    undoEdit: loadEdit('past'),
    redoEdit: loadEdit('future'),
    dropUndoneEdits: parts.assign(({ context }) => ({ edits: { ...context.edits, future: [] } })),
    proposeMove: parts.enqueueActions(({ context, enqueue }) => {
      const { present, record, state } = context;
      // A replay shows the move that was made, whichever bot made it.
      const move =
        present?.record.moves[record.moves.length]?.[1] ?? duelMove(state, state.strength);
      if (move) enqueue.raise({ type: 'move', move });
    }),
  },
  guards: {
    isStepNext: ({ context }) => context.effects[context.shown]?.type === 'rewrite',
    hasChain: ({ context }) => context.effects[1]?.type === 'rewrite',
    isSolo: ({ context }) => context.state.players.length === 1,
    isSandbox: ({ context }) => context.state.mode === 'sandbox',
    hasEdits: ({ context }) => nearestEdit(context, 'past') !== undefined,
    hasUndoneEdits: ({ context }) => nearestEdit(context, 'future') !== undefined,
    isBotsTurn: ({ context: { state } }) =>
      state.strength !== undefined && state.turn === 1 && status(state) === 'playing',
    isDraft: ({ event }) =>
      event.type === 'draft' && typeof event.text === 'string' && event.text.length <= MAX_DRAFT,
    isSeat: ({ context, event }) =>
      event.type === 'seat' && context.state.mode === 'duel' && [0, 1].includes(event.seat),
    isPace: ({ event }) =>
      event.type === 'pace' &&
      Number.isFinite(event.pace) &&
      event.pace >= 1 &&
      event.pace <= MAX_PACE,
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
    draft: { guard: and(['isSandbox', 'isDraft']), actions: 'setDraft' },
    pace: { guard: 'isPace', actions: 'setPace' },
    seat: { guard: 'isSeat', actions: 'setSeat' },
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

/** The same machine, with types that refuse a misspelt config field or an event that it ignores. */
export const exactMachine = machine as unknown as Exact<typeof machine, 'tick'>;
export type ExactActor = Actor<typeof exactMachine>;
