import type { Direction, Effect, machine, Move, State } from '@games/2048';
import {
  phrase,
  type BoardMark,
  type Lesson,
  type RunningGame,
  type Translate,
} from '../../kit/index.ts';
import type { Pace } from './animation.tsx';
import { effectsOf } from './effects.ts';

/** The share of the board's width that lies on each side of the cells. */
const RIM = 0.02;

/** Two equal tiles with nothing between them, and a way to slide that joins them. */
function pairIn({ cells, size }: State): { cells: number[]; way: Direction } | undefined {
  for (const [cell, value] of cells.entries()) {
    if (value === 0) continue;
    const later = cells.flatMap((other, index) => (other > 0 && index > cell ? index : []));
    const right = later.find((index) => Math.floor(index / size) === Math.floor(cell / size));
    const below = later.find((index) => index % size === cell % size);
    if (right && cells[right] === value) return { cells: [cell, right], way: 'left' };
    if (below && cells[below] === value) return { cells: [cell, below], way: 'down' };
  }
  return undefined;
}

const biggestOf = ({ cells }: State): number => Math.max(...cells);

const isCornered = (state: State): boolean => {
  const { cells, size } = state;
  return [0, size - 1, size * (size - 1), size * size - 1].some(
    (corner) => cells[corner] === biggestOf(state),
  );
};

function ringsOn(cells: number[], { size: count }: State, width: number): BoardMark[] {
  const size = (width * (1 - 2 * RIM)) / count;
  const middleOf = (index: number): number => width * RIM + (index + 0.5) * size;
  return cells.map((cell) => ({
    x: middleOf(cell % count),
    y: middleOf(Math.floor(cell / count)),
    size,
  }));
}

const JOIN = {
  touch: phrase('Swipe {way} to join the two ringed tiles.'),
  keys: phrase('Press {way} to join the two ringed tiles.'),
};
const ARROWS: Partial<Record<Direction, string>> = { left: '←', down: '↓' };

/** The tile that shows how joining goes on. */
const FIRST_GOAL = 16;
/** Whoever makes this many fast moves in a row is not reading. */
const FAST_STREAK = 8;

export default function lesson(
  { session, controller: pace }: RunningGame<typeof machine, Pace>,
  t: Translate,
): Lesson<State, Move, Effect> {
  return {
    isNeedless: () => pace.streak() >= FAST_STREAK,
    steps: [
      {
        id: 'slide',
        line: (_state, device) =>
          device === 'gamepad' ? t('Press the d-pad to slide all the tiles.') : undefined,
        isDone: ({ moves }) => moves.length > 0,
        praise: () => t('Each slide brings a new tile.'),
      },
      {
        id: 'join',
        line(state, device) {
          const pair = pairIn(state);
          if (!pair) return t('Slide until two equal tiles line up.');
          return t(JOIN[device === 'touch' ? device : 'keys'], { way: ARROWS[pair.way] ?? '' });
        },
        marks: (state, { width }) => ringsOn(pairIn(state)?.cells ?? [], state, width),
        isDone: ({ effects }) => effectsOf(effects, 'merge').length > 0,
        praise({ effects }) {
          const { value = 0 } = effectsOf(effects, 'merge')[0] ?? {};
          return t('{half} and {half} make {value}.', { half: value / 2, value });
        },
      },
      {
        id: 'goal',
        line: () => t('Keep joining equal tiles. Make {tile}.', { tile: FIRST_GOAL }),
        isDone: ({ effects }) =>
          effectsOf(effects, 'merge').some(({ value }) => value >= FIRST_GOAL),
        praise: ({ state }) =>
          session.actor.getSnapshot().context.record.config.limit
            ? t('Bigger joins score more, and your moves are limited.')
            : t('Go on doubling: a {goal} tile wins.', { goal: String(state.goal) }),
        maxMoves: 30,
      },
      {
        id: 'corner',
        line: (state) =>
          isCornered(state)
            ? t('Make a move that leaves your biggest tile in its corner.')
            : t('Slide your biggest tile into a corner.'),
        marks: (state, { width }) => ringsOn([state.cells.indexOf(biggestOf(state))], state, width),
        isDone: ({ state, moves }) => moves.length > 0 && isCornered(state),
        praise: () => t('Keep it there, and the board stays tidy. Good luck!'),
      },
    ],
  };
}
