import { rules, type State } from '@games/2048';
import { OPENINGS } from '../shared/words/openings.ts';
import { phrase, type Translate } from '../shared/words/translate.ts';
import { effectsOf } from './effects.ts';
import type { Context2048 } from './session.ts';

export const sizeName = (size: number): string => `${size}×${size}`;

const MOVED = {
  left: phrase('Moved left.'),
  right: phrase('Moved right.'),
  up: phrase('Moved up.'),
  down: phrase('Moved down.'),
};

export const STUCK = {
  left: phrase('Nothing can move left.'),
  right: phrase('Nothing can move right.'),
  up: phrase('Nothing can move up.'),
  down: phrase('Nothing can move down.'),
};

const readScore = (t: Translate, score: number): string =>
  t('Score {score}.', { score: String(score) });

export function readBoard(t: Translate, { cells, size, score }: State): string {
  const rows = Array.from({ length: size }, (_, row) => {
    const values = cells.slice(row * size, (row + 1) * size).map((value) => value || t('empty'));
    return t('Row {row}: {tiles}.', { row: row + 1, tiles: values.join(', ') });
  });
  return [...rows, readScore(t, score)].join(' ');
}

function describeMove(t: Translate, { state: { size, score }, effects }: Context2048): string {
  const [slide] = effectsOf(effects, 'slide');
  const [spawn] = effectsOf(effects, 'spawn');
  if (!slide || !spawn) return t('Playing on.');
  const tiles = effectsOf(effects, 'merge')
    .map(({ value }) => value)
    .join(', ');
  const place = { row: Math.floor(spawn.cell / size) + 1, column: (spawn.cell % size) + 1 };
  return [
    t(MOVED[slide.direction]),
    ...(tiles ? [t('Made {tiles}.', { tiles }), readScore(t, score)] : []),
    t('New {tile} at row {row}, column {column}.', { tile: spawn.value, ...place }),
  ].join(' ');
}

/** What a screen reader says after each change. */
export function narrate(t: Translate, context: Context2048): string {
  const { state, cause } = context;
  const opening = OPENINGS[cause];
  if (opening) return `${t(opening)} ${readBoard(t, state)}`;
  const endings = {
    playing: '',
    won: ` ${t('You made {goal}!', { goal: String(state.goal) })}`,
    lost: ` ${t('Game over.')}`,
  };
  return describeMove(t, context) + endings[rules.status(state)];
}
