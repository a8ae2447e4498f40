import {
  cannonOf,
  field,
  placeOn,
  termsOf,
  tracksOf,
  type Effect,
  type machine,
  type Move,
  type Point,
  type State,
} from '@games/bubble-jam';
import {
  phrase,
  type BoardMark,
  type Lesson,
  type RunningGame,
  type Size,
  type Translate,
} from '../../kit/index.ts';
import { viewFor } from './scene/view.ts';

/** In the field's units: the width of a ring round two bubbles, the cannon or a jar. */
const RING = 120;

const isOnField = ({ x, y }: Point): boolean =>
  x > 0 && y > 0 && x < field.width && y < field.height;

/** The middle of the foremost pair that the loaded bubble would make three with, if there is one. */
function pairIn(state: State): Point[] {
  const { colour } = state.cannon.current;
  const pairs = tracksOf(state).flatMap((track, lane) => {
    const bubbles = state.lanes[lane]?.bubbles ?? [];
    const first = bubbles.findIndex(
      (bubble, index) => bubble.colour === colour && bubbles[index + 1]?.colour === colour,
    );
    const pair = first < 0 ? [] : bubbles.slice(first, first + 2).filter(({ at }) => at >= 0);
    return [pair.map(({ at }) => placeOn(track, at)).filter(isOnField)];
  });
  const [a, b] = pairs.find(({ length }) => length === 2) ?? [];
  return a && b ? [{ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }] : [];
}

const jarsOf = (state: State): Point[] =>
  tracksOf(state).map((track) => placeOn(track, track.length));

function ringsOn(find: (state: State) => Point[]) {
  return (state: State, board: Size): BoardMark[] => {
    const view = viewFor(board);
    const scale = board.width / view.width;
    return find(state).map((point) => {
      const { x, y } = view.show(point);
      return { x: x * scale, y: y * scale, size: RING * scale };
    });
  };
}

const hasPopped = ({ effects }: { effects: Effect[] }): boolean =>
  effects.some(({ type }) => type === 'pop');

const SWAP = {
  touch: phrase('Tap the teapot to swap its two bubbles.'),
  keys: phrase('Right click or press ↓ to swap the teapot’s two bubbles.'),
  gamepad: phrase('Press X to swap the teapot’s two bubbles.'),
};

export default function lesson(
  { session }: RunningGame<typeof machine, unknown>,
  t: Translate,
): Lesson<State, Move, Effect> {
  const steps: Lesson<State, Move, Effect>['steps'] = [
    {
      id: 'fire',
      line: (_state, device) =>
        device === 'gamepad' ? t('Aim with the stick, and press A to fire.') : undefined,
      isDone: ({ moves }) => moves.some((move) => move !== 'swap'),
      praise: () => t('Shots join the chain.'),
    },
    {
      id: 'pop',
      line: (state) =>
        pairIn(state).length > 0
          ? t('Hit the ringed pair, to make three of a colour.')
          : t('Fire at bubbles of your colour, to make three.'),
      marks: ringsOn(pairIn),
      isDone: hasPopped,
      praise: () => t('Three or more pop.'),
    },
    {
      id: 'swap',
      line: (_state, device) => t(SWAP[device]),
      marks: ringsOn((state) => [cannonOf(state)]),
      isDone: ({ moves }) => moves.includes('swap'),
      praise: () => t('Swap for the colour that you need.'),
      maxMoves: 5,
    },
    {
      id: 'jar',
      line: () => t('Pop more, before they reach the jar.'),
      marks: ringsOn(jarsOf),
      isDone: hasPopped,
      praise: ({ state }) =>
        state.lives === null
          ? t('Each bubble in the jar costs points.')
          : t('Each bubble in the jar costs a life.'),
    },
    {
      id: 'target',
      line: () => t('Each pop fills the target bar. Pop again.'),
      isDone: hasPopped,
      praise: () => t('Fill the bar, then clear the track to win.'),
    },
  ];
  const { state } = session.actor.getSnapshot().context;
  const hasTarget = !state.isFixed && termsOf(state).target < Infinity;
  return { steps: steps.filter(({ id }) => hasTarget || id !== 'target') };
}
