import { clockedControls, paused, refusal, setupGame, type Exact } from '@games/core/kit';
import { not, type Actor } from 'xstate';
import { rules } from './rules.ts';
import type { State } from './types.ts';

type Phase = 'inserting' | 'popping' | 'closing' | 'flying';

/** In ticks. */
const POP_TICKS = 9;

/** Several shots can be in play at once, so the phase is whatever is happening to the chain. */
function phaseOf({ status, lanes, shots, poppedAt, time }: State): Phase | undefined {
  if (status !== 'playing') return undefined;
  if (poppedAt !== null && time < poppedAt + POP_TICKS) return 'popping';
  if (lanes.some(({ bubbles }) => bubbles.some(({ entry }) => entry))) return 'inserting';
  if (lanes.some(({ bubbles }) => bubbles.some(({ pull }) => pull > 0))) return 'closing';
  return shots.length > 0 ? 'flying' : undefined;
}

const { parts, context } = setupGame(rules);

const is =
  (phase: Phase) =>
  ({ context: { state } }: { context: { state: State } }): boolean =>
    phaseOf(state) === phase;

const chart = parts.extend({
  guards: {
    isFlying: is('flying'),
    isInserting: is('inserting'),
    isPopping: is('popping'),
    isClosing: is('closing'),
  },
});

const running = {
  tick: { actions: 'tick' },
  move: { guard: 'isLegal', actions: ['play', 'showAllEffects'] },
  pause: 'paused',
} as const;

export const machine = chart.createMachine({
  id: 'bubble-jam',
  context,
  initial: 'idle',
  always: refusal,
  on: clockedControls,
  states: {
    idle: {
      description: 'The chain rolls on, and no shot is at work.',
      always: [
        { guard: 'isOver', target: 'game-over' },
        { guard: 'isFlying', target: 'animating.flying' },
        { guard: 'isInserting', target: 'animating.inserting' },
        { guard: 'isPopping', target: 'animating.popping' },
        { guard: 'isClosing', target: 'animating.closing' },
      ],
      on: running,
    },
    animating: {
      description: 'A shot is at work. The player can fire again.',
      initial: 'flying',
      on: running,
      states: {
        flying: {
          description: 'A shot is in the air.',
          always: [
            { guard: 'isInserting', target: 'inserting' },
            { guard: not('isFlying'), target: '#bubble-jam.idle' },
          ],
        },
        inserting: {
          description: 'A shot slides into the chain.',
          always: [
            { guard: 'isPopping', target: 'popping' },
            { guard: not('isInserting'), target: '#bubble-jam.idle' },
          ],
        },
        popping: {
          description: 'A run bursts.',
          always: [
            { guard: 'isClosing', target: 'closing' },
            { guard: not('isPopping'), target: '#bubble-jam.idle' },
          ],
        },
        closing: {
          description: 'A gap with matching ends pulls the front part back.',
          always: [
            { guard: 'isPopping', target: 'popping' },
            { guard: not('isClosing'), target: '#bubble-jam.idle' },
          ],
        },
      },
    },
    paused,
    'game-over': { description: 'The track is clear, or the lives or the time have run out.' },
  },
});

/** The same machine, with types that refuse a misspelt config field or an event that it ignores. */
export const exactMachine = machine as unknown as Exact<typeof machine, 'redo'>;
export type ExactActor = Actor<typeof exactMachine>;
