import { refusal, setupGame, turnControls } from '@games/core/kit';
import { rules } from './rules.ts';

const { parts, context } = setupGame(rules);
const move = { guard: 'isLegal', actions: 'play', target: 'animating', reenter: true } as const;

export const machine = parts.createMachine({
  id: rules.id,
  context,
  initial: 'idle',
  always: refusal,
  on: turnControls,
  states: {
    idle: { always: { guard: 'isOver', target: 'game-over' }, on: { move } },
    animating: { after: { 200: 'idle' }, on: { move } },
    'game-over': {},
  },
});
