import {
  levels,
  type Cell,
  type Config,
  type Rewrite,
  type Rule,
  type State,
} from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import type { Translate } from '../../kit/index.ts';
import { isSameCell } from './board/cell.ts';
import { previewOf } from './desk/aim.ts';
import type { Desk } from './desk/desk.ts';
import { choicesOf, heldTile } from './desk/holding.ts';
import { objectionTo } from './desk/placing.ts';
import { isAgainstBot, type Halt, type Scene } from './desk/scene.ts';
import { nameOf } from './names.ts';

/** A screen reader would take minutes over more. The cursor reads the rest. */
const MOST_TILES_READ = 60;

const names = (t: Translate, tiles: readonly string[]): string =>
  tiles.map((tile) => nameOf(t, tile)).join(', ');

export const whereIs = (t: Translate, { x, y }: Cell): string =>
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
  const sides = { pattern: names(t, pattern), result: names(t, result), count: points };
  const text =
    points > 0
      ? t('{pattern} becomes {result}, for {count} [point|points]', sides)
      : t('{pattern} becomes {result}', sides);
  return direction ? `${t(direction)}: ${text}` : text;
}

/** A rule's story, or its number if it has none. */
export const storyOf = (t: Translate, { rule, index }: Rewrite): string =>
  rule.story ? t(rule.story) : t('Rule {number}.', { number: index + 1 });

export const tellStep = (t: Translate, { rule }: Rewrite): string =>
  rule.story ? t(rule.story) : `${readRule(t, rule)}.`;

export function tellHalt(t: Translate, { index, reason }: Halt): string {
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

export const readWish = (t: Translate, { tile, count }: State['goal'][number]): string =>
  count === 0 ? t('no {tile}', { tile: nameOf(t, tile) }) : `${count} ${nameOf(t, tile)}`;

export function readScores(t: Translate, { config, position: { players } }: Scene): string {
  if (players.length === 1) return t('Score {score}.', { score: players[0]?.score ?? 0 });
  return players
    .map(({ score }, player) => `${playerName(t, config, player)}: ${score}.`)
    .join(' ');
}

export function readBoard(t: Translate, scene: Scene, desk: Desk): string {
  const { tiles, goal, mode, draws } = scene.position;
  const told = tiles.slice(0, MOST_TILES_READ).map(({ tile, x, y }, index) => {
    const text = t('{tile} in column {column}.', { tile: nameOf(t, tile), column: x + 1 });
    return tiles[index - 1]?.y === y ? text : `${t('Row {row}:', { row: y + 1 })} ${text}`;
  });
  const more = tiles.length - told.length;
  const hand = choicesOf(scene, desk).filter((tile) => tile !== null);
  return [
    told.join(' ') || t('The board is empty.'),
    more > 0 && t('And {count} more [tile|tiles].', { count: more }),
    goal.length > 0 &&
      t('Goal: {tiles}.', { tiles: goal.map((wish) => readWish(t, wish)).join(', ') }),
    mode !== 'sandbox' && t('Hand: {tiles}.', { tiles: names(t, hand) || t('empty') }),
    mode === 'garden' && t('{count} in the bag.', { count: draws }),
    readScores(t, scene),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The held tile, the cell under the cursor, and what placing the one on the other would do. */
export function readAim(t: Translate, scene: Scene, desk: Desk): string {
  const { cursor, isPainting } = desk;
  const tile = heldTile(scene, desk);
  const holding = tile ? t('Holding {tile}.', { tile: nameOf(t, tile) }) : '';
  if (!cursor) return holding;
  const under = scene.position.tiles.find((placed) => isSameCell(placed, cursor));
  const cell = `${under ? nameOf(t, under.tile) : t('Empty')}, ${whereIs(t, cursor)}.`;
  if (!tile || isPainting || under) return `${cell} ${holding}`;
  const objection = objectionTo(cursor, scene);
  const step = previewOf(scene.position, { tile, ...cursor });
  const outcome = step
    ? t('Would fire: {rule}', { rule: tellStep(t, step) })
    : t('No rule would fire.');
  return `${cell} ${holding} ${objection ? t(objection) : outcome}`;
}
