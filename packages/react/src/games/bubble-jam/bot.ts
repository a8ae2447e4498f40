import type { machine } from '@games/bubble-jam';
import type { BotDefinition } from '../../kit/index.ts';
import type { AimController } from './controls.ts';
import { radiansOf } from './scene/view.ts';

const bot: BotDefinition<typeof machine, AimController> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/bubble-jam/bot')).bot,
  showHint(t, move, { controller }) {
    controller.showHint(typeof move === 'object' ? radiansOf(move.shoot) : undefined);
    if (move === 'swap') return { text: t('The bot would swap first.') };
    return { text: t('The bot would fire along the long line.') };
  },
  clearHint({ controller }) {
    controller.showHint(undefined);
  },
};
export default bot;
