// What a screen reader is told as the game is played. Only lazy modules may import this.
import { openCells, rules, type Cell, type Effect, type Rewrite } from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import { formatList, MEDAL_NAMES, type Translate } from '../../kit/index.ts';
import { isSameCell } from './board/camera.ts';
import { choicesOf, currentView, heldTile, type EmojinosController } from './controller.ts';
import { playerName, readGoal, titleOf } from './modes/titles.ts';
import { countSteps, forecastOf, MAX_STEPS_LISTED, setupText, type Forecast } from './forecast.tsx';
import { listNames, readNextMedal, readOrder, readRule } from './text.ts';
import { nameOf } from './tile.tsx';
import type { UiState } from './ui-store.ts';
import { isAgainstBot, medalOf, refusalReason, type Halt, type ViewState } from './view-state.ts';

/** More would take a screen reader minutes. The player can read the rest with the cursor. */
const MAX_TILES_READ = 60;

const readCell = (t: Translate, { x, y }: Cell): string =>
  t('row {row}, column {column}', { row: y + 1, column: x + 1 });

const readStep = (t: Translate, { rule }: Rewrite): string =>
  rule.story ? t(rule.story) : `${readRule(t, rule)}.`;

export function readHalt(t: Translate, { index, reason }: Halt): string {
  const number = index + 1;
  if (reason === 'loop') return t('Rule {number} would loop, so the chain stopped.', { number });
  return reason === 'too-many-steps'
    ? t('Rule {number} ran past {count} steps, so the chain stopped.', {
        number,
        count: limits.MAX_STEPS,
      })
    : t('Rule {number} ran past {count} tiles, so the chain stopped.', {
        number,
        count: limits.MAX_TILES,
      });
}

function readScores(t: Translate, { config, position: { players } }: ViewState): string {
  if (players.length === 1) return t('Score {score}.', { score: players[0]?.score ?? 0 });
  return players
    .map(({ score }, player) => `${playerName(t, config, player)}: ${score}.`)
    .join(' ');
}

export function readBoard(t: Translate, view: ViewState, ui: UiState): string {
  const { tiles, goal, mode, draws, orders } = view.position;
  const sentences = tiles.slice(0, MAX_TILES_READ).map(({ tile, x, y }, index) => {
    const text = t('{tile} in column {column}.', { tile: nameOf(t, tile), column: x + 1 });
    return tiles[index - 1]?.y === y ? text : `${t('Row {row}:', { row: y + 1 })} ${text}`;
  });
  const held = view.canPlace && heldTile(view, ui);
  const more = tiles.length - sentences.length;
  const hand = choicesOf(view, ui).filter((tile) => tile !== null);
  return [
    sentences.join(' ') || t('The board is empty.'),
    more > 0 && t('And {count} more [tile|tiles].', { count: more }),
    goal.length > 0 &&
      t('Goal: {tiles}.', {
        tiles: formatList(
          t,
          goal.map((target) => readGoal(t, target)),
        ),
      }),
    mode !== 'sandbox' && t('Hand: {tiles}.', { tiles: listNames(t, hand) || t('empty') }),
    mode === 'garden' && t('{count} in the bag.', { count: draws }),
    orders?.[0] && readOrder(t, orders[0]),
    readScores(t, view),
    held && mode === 'garden' && readMarks(t, view, held).join(' '),
    readNextMedal(t, view),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The mode or level, and the whole board. */
export function readGame(t: Translate, controller: EmojinosController): string {
  const view = currentView(controller);
  return `${titleOf(t, view.config, view.position)}. ${readBoard(t, view, controller.store.getState())}`;
}

/** The held tile, the cell under the cursor, and what placing the one on the other would do. */
export function readAim(t: Translate, view: ViewState, ui: UiState): string {
  const { cursor, brush } = ui;
  const tile = heldTile(view, ui);
  const holding = tile ? t('Holding {tile}.', { tile: nameOf(t, tile) }) : '';
  if (!cursor) return holding;
  const under = view.position.tiles.find((placed) => isSameCell(placed, cursor));
  const cell = `${under ? nameOf(t, under.tile) : t('Empty')}, ${readCell(t, cursor)}.`;
  if (!tile || brush || under) return `${cell} ${holding}`;
  const reason = refusalReason(cursor, view);
  const outcome = reason
    ? t(reason)
    : readForecast(t, forecastOf(view.position, { tile, ...cursor }));
  return `${cell} ${holding} ${outcome}`;
}

function readForecast(t: Translate, forecast: Forecast): string {
  const { steps, points, draws, fills, setup } = forecast;
  const stories = steps.slice(0, MAX_STEPS_LISTED).map((step) => readStep(t, step));
  const total = `${countSteps(t, forecast)}, ${t('{count} [point|points]', { count: points })}.`;
  return [
    stories[0] ? t('Would fire: {rule}', { rule: stories.join(' ') }) : t('No rule would fire.'),
    steps.length > 1 && total,
    fills && t('Fills the order.'),
    draws > 0 && t('Earns {count} [tile|tiles].', { count: draws }),
    setup && setupText(t, setup.steps, nameOf(t, setup.tile)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The cells of a garden where the held tile would fire a chain, or set one up. */
function readMarks(t: Translate, view: ViewState, tile: string): string[] {
  return openCells(view.position).flatMap((cell) => {
    const forecast = forecastOf(view.position, { tile, ...cell });
    const { steps, setup } = forecast;
    const marks = [
      steps.length > 1 && `${countSteps(t, forecast)}.`,
      setup && setupText(t, setup.steps, nameOf(t, setup.tile)),
    ].filter(Boolean);
    return marks.length > 0 ? `${nameOf(t, tile)}, ${readCell(t, cell)}: ${marks.join(' ')}` : [];
  });
}

/** The title of the end screen. */
export function endTitle(t: Translate, view: ViewState): string {
  const { config, position } = view;
  const isWon = rules.status(position) === 'won';
  const medal = medalOf(view);
  switch (config.mode) {
    case 'garden':
      if (medal) return t(MEDAL_NAMES[medal.kind]);
      if (isWon) return t('Garden complete');
      return position.medals ? t('No medal') : t('No room left');
    case 'puzzle':
      return isWon ? t('Solved!') : t('Not quite');
    case 'duel':
      if (isAgainstBot(config)) return isWon ? t('You win!') : t('The bot wins');
      return t('Player {number} wins!', { number: isWon ? 1 : 2 });
    case 'sandbox':
      return t('The board is full');
  }
}

/** What has just been shown: a step, or the end of a move. Other phases have no text. */
export function readPhase(
  t: Translate,
  view: ViewState,
  before: ViewState,
  effects: Effect[],
): string {
  const { step, phase, placement, combo } = view;
  if (step && phase === 'replaced') {
    const values = { number: combo, story: readStep(t, step), count: step.points };
    return t('Step {number}. {story} {count} [point|points].', values);
  }
  const hasEnded = placement && phase === 'rest' && before.phase !== 'rest';
  return hasEnded ? readSummary(t, view, effects) : '';
}

function readSummary(t: Translate, view: ViewState, effects: Effect[]): string {
  const { config, position, placement, viewer } = view;
  const steps = effects.filter(({ type }) => type === 'rewrite').length;
  const sentences = effects.map((effect) => {
    switch (effect.type) {
      case 'place': {
        const values = {
          player: playerName(t, config, effect.player),
          tile: nameOf(t, effect.tile),
          place: readCell(t, effect),
        };
        const placed =
          config.mode === 'duel'
            ? t('{player} placed {tile} at {place}.', values)
            : t('Placed {tile} at {place}.', values);
        return `${placed} ${steps > 0 ? t('{count} [step|steps].', { count: steps }) : t('No rule fired.')}`;
      }
      case 'halt':
        return readHalt(t, effect);
      case 'fill':
        return `${t('Order filled.')} ${position.orders?.[0] ? readOrder(t, position.orders[0]) : ''}`;
      case 'earn':
        return t('Earned {count} [tile|tiles].', { count: effect.draws });
      case 'draw':
        return placement?.player === viewer
          ? t('Drew {tile}.', { tile: nameOf(t, effect.tile) })
          : '';
      case 'rewrite':
        return '';
    }
  });
  const isOver = rules.status(position) !== 'playing';
  const next =
    config.mode === 'duel'
      ? t('Next: {player}.', { player: playerName(t, config, position.turn) })
      : '';
  const ending = isOver ? endTitle(t, view) : next;
  return [...sentences, readScores(t, view), ending].filter(Boolean).join(' ');
}
