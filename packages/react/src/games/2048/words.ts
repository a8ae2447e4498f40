import { rules, type State } from '@games/2048';
import {
  listenTo,
  phrase,
  REPLACED_PHRASES,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import { effectsOf } from './effects.ts';
import type { Context2048, Props2048 } from './session.ts';

export const sizeName = (size: number): string => `${size}×${size}`;

const MOVED = {
  left: phrase('Moved left.'),
  right: phrase('Moved right.'),
  up: phrase('Moved up.'),
  down: phrase('Moved down.'),
};

const STUCK = {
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

/** Has a screen reader say the result of each move, and the whole board when it is replaced. */
export function narrate({ session: { actor } }: Props2048, { say, t }: Speech): () => void {
  const contextNow = () => actor.getSnapshot().context;
  return listenTo(actor, {
    moved() {
      const { state } = contextNow();
      const endings = {
        playing: '',
        won: ` ${t('You made {goal}!', { goal: String(state.goal) })}`,
        lost: ` ${t('Game over.')}`,
      };
      say(describeMove(t, contextNow()) + endings[rules.status(state)]);
    },
    refused({ move }) {
      if (move !== 'continue' && rules.status(contextNow().state) === 'playing')
        say(t(STUCK[move]));
    },
    replaced({ cause }) {
      say(`${t(REPLACED_PHRASES[cause])} ${readBoard(t, contextNow().state)}`);
    },
  });
}
