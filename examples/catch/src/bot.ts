import type { BotDefinition } from '@games/react/kit';
import type { machine } from './machine.ts';
import { bot } from './rules.ts';

const definition: BotDefinition<typeof machine> = {
  startWorker: () => new Worker(new URL('./bot.worker.ts', import.meta.url), { type: 'module' }),
  loadBot: () => Promise.resolve(bot),
  showHint: (t, move) => ({
    text: move === 'left' ? t('The bot would go left.') : t('The bot would go right.'),
    arrow: move,
  }),
};
export default definition;
