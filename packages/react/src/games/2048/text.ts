import { rules, type Effect, type machine, type State } from '@games/2048';
import {
  formatList,
  listenTo,
  phrase,
  REPLACED_PHRASES,
  type RunningGame,
  type Speech,
  type Translate,
} from '../../kit/index.ts';
import { effectsOf } from './effects.ts';

export const sizeName = (size: number): string => `${size}×${size}`;

/** The tile to play for. */
export const targetOf = ({ continued, cells, goal }: State): number =>
  continued ? Math.max(...cells) * 2 : goal;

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

const describeScore = (t: Translate, score: number): string =>
  t('Score {score}.', { score: String(score) });

export function describeBoard(t: Translate, { cells, size, score }: State): string {
  const rows = Array.from({ length: size }, (_, row) => {
    const values = cells.slice(row * size, (row + 1) * size).map((value) => value || t('empty'));
    return t('Row {row}: {tiles}.', { row: row + 1, tiles: formatList(t, values.map(String)) });
  });
  return [...rows, describeScore(t, score)].join(' ');
}

function describeMove(t: Translate, { size, score }: State, effects: Effect[]): string {
  const [slide] = effectsOf(effects, 'slide');
  if (!slide) return t('Playing on.');
  const tiles = formatList(
    t,
    effectsOf(effects, 'merge').map(({ value }) => String(value)),
  );
  return [
    t(MOVED[slide.direction]),
    ...(tiles ? [t('Made {tiles}.', { tiles }), describeScore(t, score)] : []),
    ...effectsOf(effects, 'spawn').map(({ cell, value }) =>
      t('New {tile} at row {row}, column {column}.', {
        tile: value,
        row: Math.floor(cell / size) + 1,
        column: (cell % size) + 1,
      }),
    ),
  ].join(' ');
}

/** Announces the result of each move, and the whole board when it is replaced. */
export function narrate(
  { session: { actor } }: RunningGame<typeof machine, unknown>,
  { say, t }: Speech,
): () => void {
  const stateNow = () => actor.getSnapshot().context.state;
  return listenTo(actor, {
    moved({ effects }) {
      const state = stateNow();
      const endings = {
        playing: '',
        won: ` ${t('You made {goal}!', { goal: String(state.goal) })}`,
        lost: ` ${t('Game over.')}`,
      };
      const { left } = state;
      const limit =
        left === undefined ? '' : ` ${t('{count} [move|moves] left.', { count: left })}`;
      say(
        describeMove(t, state, effects) +
          limit +
          (left === 0 ? endings.lost : endings[rules.status(state)]),
      );
    },
    refused({ move }) {
      if (move !== 'continue' && rules.status(stateNow()) === 'playing') say(t(STUCK[move]));
    },
    replaced({ cause }) {
      say(`${t(REPLACED_PHRASES[cause])} ${describeBoard(t, stateNow())}`);
    },
  });
}
