import { paused, setupGame, turnControls } from '@games/core/kit';
import { rules } from './rules.ts';

/** How long each phase lasts, in milliseconds. A step of a chain takes one second in all. */
export const delays = { place: 200, flash: 350, replace: 450, rest: 200 } as const;

const { parts, context } = setupGame(rules);

export const machine = parts
  .extend({
    delays,
    actions: { showPlacement: parts.assign({ shown: 1 }) },
    guards: { isStepNext: ({ context }) => context.effects[context.shown]?.type === 'rewrite' },
  })
  .createMachine({
    id: 'emojinos',
    context,
    initial: 'idle',
    on: turnControls,
    states: {
      idle: {
        description: 'Waiting for a tile.',
        always: { guard: 'isOver', target: 'game-over' },
        on: { move: { guard: 'isLegal', actions: 'play', target: 'animating' } },
      },
      animating: {
        description: 'A chain is decided and is being shown. The board is locked.',
        initial: 'placing',
        on: { pause: 'paused' },
        states: {
          placing: {
            description: 'The placed tile lands, and nothing else has changed.',
            entry: 'showPlacement',
            after: { place: 'choosing' },
          },
          choosing: {
            description: 'On to the next step, if the chain has one.',
            always: [
              { guard: 'isStepNext', target: 'flashing' },
              { actions: 'showAllEffects', target: '#emojinos.idle' },
            ],
          },
          flashing: {
            description: 'The tiles that the next step matches light up.',
            after: { flash: { actions: 'showNextEffect', target: 'replacing' } },
          },
          replacing: {
            description: 'The matched tiles move, change, arrive and leave.',
            after: { replace: 'resting' },
          },
          resting: {
            description: 'The result of the step stands still.',
            after: { rest: 'choosing' },
          },
          interrupted: { type: 'history' },
        },
      },
      paused: { description: paused.description, on: { resume: 'animating.interrupted' } },
      'game-over': { description: 'The board has no room for another tile.' },
    },
  });
