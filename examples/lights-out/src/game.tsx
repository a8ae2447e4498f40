import { defineGame } from '@games/react/kit';
import { Board } from './board.tsx';
import { machine } from './machine.ts';
import { rules } from './rules.ts';

export const LightsOut = defineGame({
  rules,
  machine,
  Board,
  name: 'Lights Out',
  hint: 'Put every light out.',
  help: 'A press switches a light and the four beside it. The fewer presses, the better.',
  review: () => import('./bot.ts'),
});
