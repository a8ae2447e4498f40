// The game's phrases. Each `read…` function returns text for a screen reader.
import {
  levels,
  rules,
  type Cell,
  type Config,
  type Effect,
  type Rewrite,
  type Rule,
  type State,
} from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import {
  combineCleanups,
  listenTo,
  REPLACED_PHRASES,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import { isSameCell } from './board/camera.ts';
import { choicesOf, currentView, heldTile, type EmojinosController } from './controller.ts';
import { nameOf } from './tile.tsx';
import { onRefusal, type UiState } from './ui-store.ts';
import {
  isAgainstBot,
  previewOf,
  refusalReason,
  viewOf,
  type Halt,
  type ViewState,
} from './view-state.ts';

/** More would take a screen reader minutes. The player can read the rest with the cursor. */
const MAX_TILES_READ = 60;

const listNames = (t: Translate, tiles: readonly string[]): string =>
  tiles.map((tile) => nameOf(t, tile)).join(', ');

const readCell = (t: Translate, { x, y }: Cell): string =>
  t('row {row}, column {column}', { row: y + 1, column: x + 1 });

export function titleOf(t: Translate, config: Config): string {
  if (config.mode === 'puzzle')
    return `${config.level}. ${t(levels[config.level - 1]?.name ?? '')}`;
  if (config.mode === 'duel') return t('Duel to {score}', { score: config.target });
  return config.mode === 'garden' ? t('Garden') : t('Sandbox');
}

export function playerName(t: Translate, config: Config, player: number): string {
  if (isAgainstBot(config)) return player === 0 ? t('You') : t('Bot');
  return t('Player {number}', { number: player + 1 });
}

export function readRule(t: Translate, { direction, pattern, result, points }: Rule): string {
  const sides = { pattern: listNames(t, pattern), result: listNames(t, result), count: points };
  const text =
    points > 0
      ? t('{pattern} becomes {result}, for {count} [point|points]', sides)
      : t('{pattern} becomes {result}', sides);
  return direction ? `${t(direction)}: ${text}` : text;
}

/** A rule's story, or its number if it has none. */
export const storyOf = (t: Translate, { rule, index }: Rewrite): string =>
  rule.story ? t(rule.story) : t('Rule {number}.', { number: index + 1 });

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

export const readGoal = (t: Translate, { tile, count }: State['goal'][number]): string =>
  count === 0 ? t('no {tile}', { tile: nameOf(t, tile) }) : `${count} ${nameOf(t, tile)}`;

function readScores(t: Translate, { config, position: { players } }: ViewState): string {
  if (players.length === 1) return t('Score {score}.', { score: players[0]?.score ?? 0 });
  return players
    .map(({ score }, player) => `${playerName(t, config, player)}: ${score}.`)
    .join(' ');
}

export function readBoard(t: Translate, view: ViewState, ui: UiState): string {
  const { tiles, goal, mode, draws } = view.position;
  const sentences = tiles.slice(0, MAX_TILES_READ).map(({ tile, x, y }, index) => {
    const text = t('{tile} in column {column}.', { tile: nameOf(t, tile), column: x + 1 });
    return tiles[index - 1]?.y === y ? text : `${t('Row {row}:', { row: y + 1 })} ${text}`;
  });
  const more = tiles.length - sentences.length;
  const hand = choicesOf(view, ui).filter((tile) => tile !== null);
  return [
    sentences.join(' ') || t('The board is empty.'),
    more > 0 && t('And {count} more [tile|tiles].', { count: more }),
    goal.length > 0 &&
      t('Goal: {tiles}.', { tiles: goal.map((target) => readGoal(t, target)).join(', ') }),
    mode !== 'sandbox' && t('Hand: {tiles}.', { tiles: listNames(t, hand) || t('empty') }),
    mode === 'garden' && t('{count} in the bag.', { count: draws }),
    readScores(t, view),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The mode or level, and the whole board. */
export function readGame(t: Translate, controller: EmojinosController): string {
  const view = currentView(controller);
  return `${titleOf(t, view.config)}. ${readBoard(t, view, controller.store.getState())}`;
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
  const step = previewOf(view.position, { tile, ...cursor });
  const outcome = step
    ? t('Would fire: {rule}', { rule: readStep(t, step) })
    : t('No rule would fire.');
  return `${cell} ${holding} ${reason ? t(reason) : outcome}`;
}

/** The title of the end screen. */
export function endTitle(t: Translate, config: Config, state: State): string {
  const isWon = rules.status(state) === 'won';
  switch (config.mode) {
    case 'garden':
      return isWon ? t('Garden complete') : t('No room left');
    case 'puzzle':
      return isWon ? t('Solved!') : t('Not quite');
    case 'duel':
      if (isAgainstBot(config)) return isWon ? t('You win!') : t('The bot wins');
      return t('Player {number} wins!', { number: isWon ? 1 : 2 });
    case 'sandbox':
      return t('The board is full');
  }
}

/** Announces each step as it is shown, and then the move's result. */
export function narrate(
  { controller }: { controller: EmojinosController },
  { say, t }: Speech,
): () => void {
  const { actor, store } = controller;
  return combineCleanups(
    listenTo(actor, {
      // `syncUiStore` subscribes first, from a child component, so the store is up to date here.
      replaced({ cause }) {
        // Each keystroke in the editor starts a game.
        if (cause === 'start' && store.getState().isEditing) return;
        say(`${t(REPLACED_PHRASES[cause])} ${readGame(t, controller)}`);
      },
      // The phases of a chain emit no event.
      snapshot(snapshot, last) {
        const [view, before] = [viewOf(snapshot), viewOf(last)];
        const { step, phase, placement, combo } = view;
        if (phase === before.phase && step === before.step) return;
        if (step && phase === 'replaced') {
          const values = { number: combo, story: readStep(t, step), count: step.points };
          say(t('Step {number}. {story} {count} [point|points].', values));
        } else if (placement && phase === 'rest' && before.phase !== 'rest') {
          say(readSummary(t, view, snapshot.context.effects));
        }
      },
    }),
    onRefusal(store, (text) => {
      say(t(text));
    }),
  );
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
  const ending = isOver ? endTitle(t, config, position) : next;
  return [...sentences, readScores(t, view), ending].filter(Boolean).join(' ');
}
