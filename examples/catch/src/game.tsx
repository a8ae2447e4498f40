import { defineGame } from '@games/react/kit';
import { Board } from './board.tsx';
import { machine } from './machine.ts';
import { rules } from './rules.ts';

export const Catch = defineGame({
  rules,
  machine,
  CanvasBoard: Board,
  name: 'Catch',
  hint: { touch: 'Tap left or right of the middle to move.', keys: '← and → move the basket.' },
  help: 'Catch the apples, which come ever faster. The third that you miss ends the game.',
  bot: () => import('./bot.ts'),
  sounds: () => import('./sounds.ts'),
  gamepad: {},
});
