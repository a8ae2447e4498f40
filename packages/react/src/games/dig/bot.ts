import type { machine } from '@games/dig';
import { bot as chooseMove } from '@games/dig/bot';
import { phrase, type BotDefinition } from '../../kit/index.ts';
import type { InputController } from './controls.tsx';

const HINTS = {
  left: phrase('The bot would step left.'),
  right: phrase('The bot would step right.'),
  dig: phrase('The bot would dig here.'),
};

const bot: BotDefinition<typeof machine, InputController> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  // par.ts imports the same module, so an `import()` of it would put the bot in the first load.
  loadBot: () => Promise.resolve(chooseMove),
  showHint: (t, move) => ({ text: t(HINTS[move]), arrow: move === 'dig' ? 'down' : move }),
};
export default bot;
