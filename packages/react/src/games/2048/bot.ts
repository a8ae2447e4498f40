import type { machine } from '@games/2048';
import { phrase, type BotDefinition } from '../../kit/index.ts';

const HINTS = {
  left: phrase('The bot would slide left.'),
  right: phrase('The bot would slide right.'),
  up: phrase('The bot would slide up.'),
  down: phrase('The bot would slide down.'),
};

const bot: BotDefinition<typeof machine, unknown> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/2048/bot')).bot,
  showHint: (t, move) =>
    move === 'continue' ? { text: t('Keep going') } : { text: t(HINTS[move]), arrow: move },
};
export default bot;
