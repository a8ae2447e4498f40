import type { machine, Move, State } from '@games/emojinos';
import { phrase, type BotDefinition, type Translate } from '../../kit/index.ts';
import { reveal } from './board/navigation.ts';
import { choicesOf, choose, currentView, type EmojinosController } from './controller.ts';
import { forecastOf } from './forecast.tsx';
import { isMadePuzzle } from './modes/modes.ts';
import { readAim } from './speech.ts';

/** Says what a move is for, where its points do not show that. */
function hintText(t: Translate, state: State, move: Move): string {
  const { tile } = move;
  const { steps, setup } = forecastOf(state, move);
  const ordered = state.orders?.[0]?.tile;
  const isForOrder = steps
    .flatMap(({ changes }) => changes)
    .some((change) => change.tile === ordered && ['change', 'arrive'].includes(change.type));
  if (isForOrder) return t('The bot would lay {tile} there, for the order.', { tile });
  return setup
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
