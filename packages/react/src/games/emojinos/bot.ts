import type { machine } from '@games/emojinos';
import { phrase, type BotDefinition } from '../../kit/index.ts';
import { reveal } from './board/navigation.ts';
import { choicesOf, choose, currentView, type EmojinosController } from './controller.ts';
import { readAim } from './text.ts';

const bot: BotDefinition<typeof machine, EmojinosController> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/emojinos/bot')).bot,
  // Selects the tile that the bot would play, and points at its cell.
  showHint(t, move, { controller }) {
    const { store } = controller;
    const view = currentView(controller);
    const cell = { x: move.x, y: move.y };
    choose(controller, choicesOf(view, store.getState()).indexOf(move.tile));
    store.setState(({ camera }) => ({
      cursor: cell,
      hintCell: cell,
      camera: view.position.fence ? camera : reveal(camera, [cell]),
    }));
    return {
      text: t('The bot would lay {tile} there.', { tile: move.tile }),
      spoken: readAim(t, view, store.getState()),
    };
  },
  explainNoMove: ({ controller }) =>
    currentView(controller).config.mode === 'puzzle'
      ? phrase('It cannot be solved from here. Undo a tile.')
      : undefined,
};
export default bot;
