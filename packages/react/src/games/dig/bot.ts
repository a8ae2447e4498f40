import type { machine } from '@games/dig';
import { phrase, type BotDefinition } from '../../kit/index.ts';
import type { InputController } from './controls.tsx';

const HINTS = {
  left: phrase('The bot would step left.'),
  right: phrase('The bot would step right.'),
  dig: phrase('The bot would dig here.'),
};

const bot: BotDefinition<typeof machine, InputController> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/dig/bot')).bot,
  showHint: (t, move) => ({ text: t(HINTS[move]), arrow: move === 'dig' ? 'down' : move }),
};
export default bot;
