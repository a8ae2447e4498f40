import {
  levels,
  type Cell,
  type Config,
  type Rewrite,
  type Rule,
  type State,
} from '@games/emojinos';
import { limits } from '@games/emojinos/language';
import { countOf } from '../shared/frame/numbers.ts';
import { isSameCell } from './board/cell.ts';
import { previewOf } from './desk/aim.ts';
import type { Desk } from './desk/desk.ts';
import { choicesOf, heldTile } from './desk/holding.ts';
import { objectionTo } from './desk/placing.ts';
import { isAgainstBot, type Halt, type Scene } from './desk/scene.ts';
import { nameOf } from './names.ts';

/** A screen reader would take minutes over more. The cursor reads the rest. */
const MOST_TILES_READ = 60;

const names = (tiles: readonly string[]): string => tiles.map(nameOf).join(', ');

export const whereIs = ({ x, y }: Cell): string => `row ${y + 1}, column ${x + 1}`;

export function titleOf(config: Config): string {
  if (config.mode === 'puzzle') return `${config.level}. ${levels[config.level - 1]?.name ?? ''}`;
  if (config.mode === 'duel') return `Duel to ${config.target}`;
  return config.mode === 'garden' ? 'Garden' : 'Sandbox';
}

export function playerName(config: Config, player: number): string {
  if (isAgainstBot(config)) return player === 0 ? 'You' : 'Bot';
  return `Player ${player + 1}`;
}

export function readRule({ direction, pattern, result, points }: Rule): string {
  const way = direction ? `${direction}: ` : '';
  const worth = points > 0 ? `, for ${countOf(points, 'point')}` : '';
  return `${way}${names(pattern)} becomes ${names(result)}${worth}`;
}

/** A rule's story, or its number if it has none. */
export const storyOf = ({ rule, index }: Rewrite): string => rule.story ?? `Rule ${index + 1}.`;

export const tellStep = ({ rule }: Rewrite): string => rule.story ?? `${readRule(rule)}.`;

export function tellHalt({ index, reason }: Halt): string {
  const deeds = {
    loop: 'would loop',
    'too-many-steps': `ran past ${countOf(limits.MAX_STEPS, 'step')}`,
    'too-many-tiles': `ran past ${countOf(limits.MAX_TILES, 'tile')}`,
  };
  return `Rule ${index + 1} ${deeds[reason]}, so the chain stopped.`;
}

export const readWish = ({ tile, count }: State['goal'][number]): string =>
  `${count === 0 ? 'no' : count} ${nameOf(tile)}`;

export function readScores({ config, position: { players } }: Scene): string {
  if (players.length === 1) return `Score ${players[0]?.score ?? 0}.`;
  return players.map(({ score }, player) => `${playerName(config, player)}: ${score}.`).join(' ');
}

export function readBoard(scene: Scene, desk: Desk): string {
  const { tiles, goal, mode, draws } = scene.position;
  const told = tiles.slice(0, MOST_TILES_READ).map((placed, index) => {
    const row = tiles[index - 1]?.y === placed.y ? '' : `Row ${placed.y + 1}: `;
    return `${row}${nameOf(placed.tile)} in column ${placed.x + 1}.`;
  });
  const more = tiles.length - told.length;
  const hand = choicesOf(scene, desk).filter((tile) => tile !== null);
  return [
    told.join(' ') || 'The board is empty.',
    more > 0 && `And ${countOf(more, 'more tile')}.`,
    goal.length > 0 && `Goal: ${goal.map(readWish).join(', ')}.`,
    mode !== 'sandbox' && `Hand: ${names(hand) || 'empty'}.`,
    mode === 'garden' && `${draws} in the bag.`,
    readScores(scene),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The held tile, the cell under the cursor, and what placing the one on the other would do. */
export function readAim(scene: Scene, desk: Desk): string {
  const { cursor, isPainting } = desk;
  const tile = heldTile(scene, desk);
  const holding = tile ? `Holding ${nameOf(tile)}.` : '';
  if (!cursor) return holding;
  const under = scene.position.tiles.find((placed) => isSameCell(placed, cursor));
  const cell = `${under ? nameOf(under.tile) : 'Empty'}, ${whereIs(cursor)}.`;
  if (!tile || isPainting || under) return `${cell} ${holding}`;
  const step = previewOf(scene.position, { tile, ...cursor });
  const outcome = step ? `Would fire: ${tellStep(step)}` : 'No rule would fire.';
  return `${cell} ${holding} ${objectionTo(cursor, scene) ?? outcome}`;
}
