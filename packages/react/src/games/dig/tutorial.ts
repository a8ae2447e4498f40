import {
  clusterAt,
  isCovered,
  rules,
  type Cell,
  type Effect,
  type machine,
  type Move,
  type State,
} from '@games/dig';
import {
  phrase,
  type ActiveControls,
  type BoardMark,
  type Lesson,
  type RunningGame,
  type Size,
  type Translate,
} from '../../kit/index.ts';
import { isSlow } from './art/tiles.tsx';
import { cameraTargetFor, cellSizeIn } from './scene/scene.ts';

type Step = Lesson<State, Move, Effect>['steps'][number];

/** No cluster breaks faster than one of this size. */
const BIG = 4;

/** The tiles of the player's row, the nearest first. */
function rowOf({ shaft, player }: State): Cell[] {
  return Array.from(shaft[player.y] ?? '')
    .flatMap((tile, x) => (tile === '.' ? [] : { x, y: player.y }))
    .sort((a, b) => Math.abs(a.x - player.x) - Math.abs(b.x - player.x));
}

const bigIn = (state: State): Cell | undefined =>
  rowOf(state).find(
    (cell) => !isCovered(state.shaft, cell) && clusterAt(state.shaft, cell).length >= BIG,
  );

const firstIn = (state: State, covered: boolean): Cell | undefined =>
  rowOf(state).find((cell) => isCovered(state.shaft, cell) === covered);

/** Marks a tile while the player is at rest, since the view follows a fall. */
function ringOn(find: (state: State) => Cell | undefined) {
  return (state: State, board: Size): BoardMark[] => {
    const cell = state.action && state.action.type !== 'stepping' ? undefined : find(state);
    if (!cell) return [];
    const columns = state.shaft[0]?.length ?? 0;
    const size = cellSizeIn(board, columns);
    const camera = cameraTargetFor(state.player, columns);
    const x = board.width / 2 + (cell.x + 0.5 - camera.x) * size;
    return [{ x, y: (cell.y + 0.5 - camera.y) * size, size: size * 1.25 }];
  };
}

const STEP = {
  touch: phrase('Tap ‹ or › to step sideways.'),
  keys: phrase('Press ← or → to step sideways.'),
  gamepad: phrase('Press ← or → to step sideways.'),
};

const isStuck = ({ shaft, player }: State): boolean => isCovered(shaft, player);

export default function lesson(
  { session }: RunningGame<typeof machine, unknown>,
  t: Translate,
  { newGame }: ActiveControls,
): Lesson<State, Move, Effect> {
  const steps: Step[] = [
    {
      id: 'dig',
      line: (_state, device) => (device === 'gamepad' ? t('Press A to dig down.') : undefined),
      isDone: ({ moves }) => moves.includes('dig'),
      praise: () => t('A dig clears a whole cluster.'),
    },
    {
      id: 'step',
      line: (_state, device) => t(STEP[device]),
      isDone: ({ moves }) => moves.some((move) => move !== 'dig'),
      praise: () => t('Steps are quick.'),
      maxMoves: 4,
    },
    {
      id: 'cluster',
      line(state) {
        const big = bigIn(state);
        if (!big) return t('Dig on, and look out for a big cluster.');
        return state.player.x === big.x
          ? t('You are on a big cluster. Dig it.')
          : t('Step to the ringed big cluster, and dig.');
      },
      marks: ringOn(bigIn),
      isDone: ({ effects }) =>
        effects.some((effect) => effect.type === 'dig' && effect.cells.length >= BIG),
      praise: () => t('Big clusters break fastest.'),
    },
    {
      id: 'covered',
      line(state) {
        return firstIn(state, true)
          ? t('Step to the ringed tile, which has another on top.')
          : t('Only a tile with nothing on top can be dug. Dig on.');
      },
      marks: ringOn((state) => firstIn(state, true)),
      isDone: ({ moves }) => moves.length > 1 && moves.at(-1) === 'dig' && moves.at(-2) !== 'dig',
      praise: () => t('Only open tiles can be dug.'),
      maxMoves: 6,
    },
    {
      id: 'par',
      line: () => t('Now race to the bottom. Par is the best time there is.'),
      isDone: ({ state }) => rules.status(state) === 'won',
      praise: newGame ? () => t('Race again: a time near par wins a medal.') : undefined,
      maxMoves: 60,
    },
  ];
  /** A player who cannot dig is told why, whatever the step. A ring’s line waits for them to land. */
  const withCover = (step: Step): Step => ({
    ...step,
    line(state, device) {
      if (state.action && step.marks) return undefined;
      return !state.action && isStuck(state)
        ? t('A covered tile cannot be dug. Step to the ringed one.')
        : step.line(state, device);
    },
    marks: (state, board) =>
      (isStuck(state) ? ringOn(() => firstIn(state, false)) : step.marks)?.(state, board) ?? [],
  });
  // In the first version of the rules, all clusters take as long.
  const hasSlowDigs = isSlow(session.actor.getSnapshot().context.state);
  return { steps: steps.filter(({ id }) => hasSlowDigs || id !== 'cluster').map(withCover) };
}
