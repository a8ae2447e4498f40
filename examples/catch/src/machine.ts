import { clockedControls, paused, refusal, setupGame } from '@games/core/kit';
import { rules } from './rules.ts';

const { parts, context } = setupGame(rules);

export const machine = parts.createMachine({
  id: rules.id,
  context,
  initial: 'idle',
  always: refusal,
  on: clockedControls,
  states: {
    idle: {
      always: { guard: 'isOver', target: 'game-over' },
      on: {
        tick: { actions: 'tick' },
        move: { guard: 'isLegal', actions: 'play' },
        pause: 'paused',
      },
    },
    paused,
    'game-over': {},
  },
});
