import { clockedControls, paused, refusal, setupGame, type Exact } from '@games/core/kit';
import { and, not, type Actor } from 'xstate';
import { rules } from './rules.ts';
import type { Action, Move } from './types.ts';

const MAX_HELD = 2;

interface OwnContext {
  /** Moves that came while the player was busy. They play as soon as the player is free. */
  held: Move[];
  /**
   * The latest move blocked by a wall or a covering tile, until a move is played. Each refusal is a
   * new object, so that a board sees a repeated one.
   */
  refused: { move: Move } | null;
}

const INITIAL: OwnContext = { held: [], refused: null };

const { parts, context } = setupGame(rules, { context: INITIAL });

const is =
  (type: Action['type']) =>
  ({ context: { state } }: { context: { state: { action: Action | null } } }): boolean =>
    state.action?.type === type;

/** A player who hammers Dig through a slow dig and then steers wants the step, not those digs. */
const heldBefore = (move: Move, held: Move[]): Move[] =>
  move !== 'dig' && held.length === MAX_HELD && held.every((each) => each === 'dig') ? [] : held;

const chart = parts.extend({
  guards: {
    isStepping: is('stepping'),
    isDigging: is('digging'),
    isFalling: is('falling'),
    isStunned: is('stunned'),
    hasHeldMoves: ({ context }) => context.held.length > 0,
    canHold: ({ context, event }) =>
      event.type === 'move' && heldBefore(event.move, context.held).length < MAX_HELD,
  },
  actions: {
    hold: parts.assign(({ context, event }) => ({
      held:
        event.type === 'move'
          ? [...heldBefore(event.move, context.held), event.move]
          : context.held,
    })),
    // If the first makes the player busy, the second is held again.
    playHeld: parts.enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ held: [] });
      for (const move of context.held) enqueue.raise({ type: 'move', move });
    }),
    refuse: parts.assign(({ event }) => ({
      refused: event.type === 'move' ? { move: event.move } : null,
    })),
    forgetRefusal: parts.assign({ refused: null }),
    forget: parts.assign(INITIAL),
  },
});

const running = { tick: { actions: 'tick' }, pause: 'paused' } as const;
const [replace, reject] = clockedControls.restart;
const replaceGame = [{ ...replace, actions: [replace.actions, 'forget'] }, reject] as const;

export const machine = chart.createMachine({
  id: 'dig',
  context,
  initial: 'idle',
  always: refusal,
  on: { ...clockedControls, restart: replaceGame, load: replaceGame, seek: replaceGame },
  states: {
    idle: {
      description: 'The player stands on a tile. From the first move on, the timer runs.',
      always: [
        { guard: 'isOver', target: 'game-over' },
        { guard: 'isStepping', target: 'animating.stepping' },
        { guard: 'isDigging', target: 'animating.digging' },
        { guard: 'isFalling', target: 'animating.falling' },
        { guard: 'isStunned', target: 'animating.stunned' },
        { guard: 'hasHeldMoves', actions: 'playHeld' },
      ],
      on: {
        ...running,
        move: [
          { guard: 'isLegal', actions: ['play', 'forgetRefusal', 'showAllEffects'] },
          { guard: not('isMalformed'), actions: ['refuse', 'emitRefused'] },
        ],
      },
    },
    animating: {
      description: 'The player is busy. Up to two moves are held for later.',
      initial: 'stepping',
      on: { ...running, move: { guard: and(['canHold', not('isMalformed')]), actions: 'hold' } },
      states: {
        stepping: {
          description: 'On the way to the next column.',
          always: { guard: not('isStepping'), target: '#dig.idle' },
        },
        digging: {
          description: 'A cluster crumbles, or a rock cracks.',
          always: { guard: not('isDigging'), target: '#dig.idle' },
        },
        falling: {
          description: 'On the way down to the next tile.',
          always: { guard: not('isFalling'), target: '#dig.idle' },
        },
        stunned: {
          description: 'A hazard has gone off.',
          always: { guard: not('isStunned'), target: '#dig.idle' },
        },
      },
    },
    paused: { ...paused, entry: 'forget' },
    'game-over': {
      description: 'The player has reached the bottom row, or time is up.',
      entry: 'forget',
    },
  },
});

/** The same machine, with types that refuse a misspelt config field or an event that it ignores. */
export const exactMachine = machine as unknown as Exact<typeof machine, 'redo'>;
export type ExactActor = Actor<typeof exactMachine>;
