import type { machine, Move, State } from '@games/emojinos';
import { phrase, type BotDefinition, type Translate } from '../../kit/index.ts';
import { reveal } from './board/navigation.ts';
import { choicesOf, choose, currentView, type EmojinosController } from './controller.ts';
import { forecastOf } from './forecast.tsx';
import { isMadePuzzle } from './modes/modes.ts';
import { readAim } from './speech.ts';

/** Whether a move makes a tile that the open order asks for. */
export const isForOrder = (state: State, move: Move): boolean =>
  forecastOf(state, move)
    .steps.flatMap(({ changes }) => changes)
    .some(
      ({ type, tile }) => tile === state.orders?.[0]?.tile && ['change', 'arrive'].includes(type),
    );

/** Says what a move is for, where its points do not show that. */
function hintText(t: Translate, state: State, move: Move): string {
  const { tile } = move;
  if (isForOrder(state, move)) return t('The bot would lay {tile} there, for the order.', { tile });
  return forecastOf(state, move).setup
    ? t('The bot would lay {tile} there, to set up a chain.', { tile })
    : t('The bot would lay {tile} there.', { tile });
}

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
      text: hintText(t, view.position, move),
      spoken: readAim(t, view, store.getState()),
    };
  },
  explainNoMove({ controller }, { undo }) {
    const { config } = currentView(controller);
    if (!undo || config.mode !== 'puzzle') return undefined;
    // A made puzzle can be so large that the solver gives up, or have had no solution at all.
    return isMadePuzzle(config)
      ? phrase('The bot finds no solution from here.')
      : phrase('It cannot be solved from here. Undo a tile.');
  },
};
export default bot;
