import { clockedControls, paused, refusal, setupGame, type Exact } from '@games/core/kit';
import { and, not, type Actor } from 'xstate';
import { isDescent } from './descent/rules.ts';
import { rules } from './rules.ts';
import type { Move, State } from './types.ts';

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

const BLOCK_PHASES = ['chaining', 'falling', 'shaking'] as const;

/** What the chart shows. Blocks that are not at rest come before the player's own action. */
function phaseOf(state: State): string | undefined {
  const slabs = isDescent(state) && !state.loss ? state.slabs : [];
  const phase = BLOCK_PHASES.find((each) => slabs.some((slab) => slab.phase === each));
  return phase ? `blocks.${phase}` : state.action?.type;
}

const is =
  (phase: string) =>
  ({ context }: { context: { state: State } }): boolean =>
    phaseOf(context.state) === phase;

/**
 * The held moves that a new one leaves in place. A player who hammers Dig through a slow dig and then
 * steers wants the step, not those digs. In a Descent a stale move can kill, so only the latest stays.
 */
function heldBefore(move: Move, { held, state }: OwnContext & { state: State }): Move[] {
  const isHammering = held.length === MAX_HELD && held.every((each) => each === 'dig');
  return isDescent(state) || (isHammering && move !== 'dig') ? [] : held;
}

const chart = parts.extend({
  guards: {
    isStepping: is('stepping'),
    isDigging: is('digging'),
    isFalling: is('falling'),
    isStunned: is('stunned'),
    blocksShake: is('blocks.shaking'),
    blocksFall: is('blocks.falling'),
    blocksChain: is('blocks.chaining'),
    isBlocked: and([({ context }) => !context.state.action, not('isMalformed')]),
    hasHeldMoves: ({ context: { held, state } }) => held.length > 0 && !state.action,
    canHold: ({ context, event }) =>
      event.type === 'move' &&
      !(isDescent(context.state) && context.state.loss) &&
      heldBefore(event.move, context).length < MAX_HELD,
    isHeld: and(['canHold', not('isMalformed')]),
  },
  actions: {
    hold: parts.assign(({ context, event }) => ({
      held: event.type === 'move' ? [...heldBefore(event.move, context), event.move] : context.held,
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
const play = { guard: 'isLegal', actions: ['play', 'forgetRefusal', 'showAllEffects'] } as const;
const playHeld = { guard: 'hasHeldMoves', actions: 'playHeld' } as const;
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
        { guard: 'blocksShake', target: 'animating.blocks.shaking' },
        { guard: 'blocksFall', target: 'animating.blocks.falling' },
        { guard: 'blocksChain', target: 'animating.blocks.chaining' },
        playHeld,
      ],
      on: {
        ...running,
        move: [play, { guard: not('isMalformed'), actions: ['refuse', 'emitRefused'] }],
      },
    },
    animating: {
      description: 'The player is busy. Up to two moves are held for later.',
      initial: 'stepping',
      on: { ...running, move: { guard: 'isHeld', actions: 'hold' } },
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
          description: 'A hazard has gone off, or a life is lost.',
          always: { guard: not('isStunned'), target: '#dig.idle' },
        },
        blocks: {
          description: 'In a Descent, blocks are on the move. The player plays on meanwhile.',
          initial: 'shaking',
          always: playHeld,
          on: {
            move: [play, { guard: 'isBlocked', actions: ['refuse', 'emitRefused'] }],
          },
          states: {
            shaking: {
              description: 'A block with nothing under it is about to drop.',
              always: { guard: not('blocksShake'), target: '#dig.idle' },
            },
            falling: {
              description: 'It drops until it lands, or sticks to its own colour.',
              always: { guard: not('blocksFall'), target: '#dig.idle' },
            },
            chaining: {
              description: 'A fall has made a group of four or more, which vanishes.',
              always: { guard: not('blocksChain'), target: '#dig.idle' },
            },
          },
        },
      },
    },
    paused: { ...paused, entry: 'forget' },
    'game-over': {
      description: 'The player has reached the bottom row, or has no time or no life left.',
      entry: 'forget',
    },
  },
});

/** The same machine, with types that refuse a misspelt config field or an event that it ignores. */
export const exactMachine = machine as unknown as Exact<typeof machine, 'redo'>;
export type ExactActor = Actor<typeof exactMachine>;
