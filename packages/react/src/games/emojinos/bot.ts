import type { machine } from '@games/emojinos';
import { phrase, type BotDefinition } from '../../kit/index.ts';
import { reveal } from './board/camera.ts';
import { sceneNow, type Game } from './desk/game.ts';
import { choicesOf, choose } from './desk/holding.ts';
import { readAim } from './words.ts';

const bot: BotDefinition<typeof machine, Game> = {
  startWorker: () => new Worker(new URL('./bot.worker.js', import.meta.url), { type: 'module' }),
  loadBot: async () => (await import('@games/emojinos/bot')).bot,
  // Selects the tile that the bot would play, and points at its cell.
  showHint(t, move, { controller: game }) {
    const { desk } = game;
    const scene = sceneNow(game);
    const cell = { x: move.x, y: move.y };
    choose(game, choicesOf(scene, desk.getState()).indexOf(move.tile));
    desk.setState(({ camera }) => ({
      cursor: cell,
      tip: cell,
      camera: scene.position.fence ? camera : reveal(camera, [cell]),
    }));
    return {
      text: t('The bot would lay {tile} there.', { tile: move.tile }),
      spoken: readAim(t, scene, desk.getState()),
    };
  },
  explainNoMove: ({ controller }) =>
    sceneNow(controller).config.mode === 'puzzle'
      ? phrase('It cannot be solved from here. Undo a tile.')
      : undefined,
};
export default bot;
