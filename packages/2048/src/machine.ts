import { refusal, setupGame, turnControls, type Exact } from '@games/core/kit';
import type { Actor } from 'xstate';
import { rules } from './rules.ts';

/** How long each phase of a move lasts, in milliseconds. Boards animate with these. */
export const delays = { slide: 100, merge: 160 } as const;

const { parts, context } = setupGame(rules);

export const machine = parts.extend({ delays }).createMachine({
  id: '2048',
  context,
  initial: 'idle',
  always: refusal,
  on: turnControls,
  states: {
    idle: {
      description: 'The tiles are at rest.',
      always: { guard: 'isOver', target: 'game-over' },
      on: { move: { guard: 'isLegal', actions: 'play', target: 'animating' } },
    },
    animating: {
      description: 'A move is decided and is being shown. The next one cuts it short.',
      initial: 'sliding',
      on: { move: { guard: 'isLegal', actions: 'play', target: '.sliding' } },
      states: {
        sliding: {
          description: 'Each tile travels as far as it can.',
          entry: 'showNextEffect',
          after: { slide: 'merging' },
        },
        merging: {
          description: 'Pairs become one tile, and a new tile grows.',
          entry: 'showAllEffects',
          after: { merge: '#2048.idle' },
        },
      },
    },
    'game-over': {
      description: 'The goal is reached, or nothing can move. A won game can continue.',
      on: { move: { guard: 'isLegal', actions: 'play', target: 'idle' } },
    },
  },
});

/** The same machine, with types that refuse a misspelt config field or an event that it ignores. */
export const exactMachine = machine as unknown as Exact<
  typeof machine,
  'tick' | 'pause' | 'resume'
>;
export type ExactActor = Actor<typeof exactMachine>;
