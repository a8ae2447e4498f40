import {
  isDescent,
  type DescentEffect,
  type DescentState,
  type Effect,
  type Move,
  type State,
} from '@games/dig';
import {
  phrase,
  type BoardMark,
  type Lesson,
  type Size,
  type Translate,
} from '../../../kit/index.ts';
import { COLUMNS } from './background.ts';
import { cellSizeIn, rowsAbove } from './scene.ts';

type Step = Lesson<State, Move, Effect>['steps'][number];

const SIDEWAYS = {
  touch: phrase('Tap ‹ or › to dig sideways, or to climb a step.'),
  keys: phrase('Press ← or → to dig sideways, or to climb a step.'),
  gamepad: phrase('Press ← or → to dig sideways, or to climb a step.'),
};

const had = (effects: object[], test: (effect: DescentEffect) => boolean): boolean =>
  (effects as DescentEffect[]).some(test);

/** Rings the next capsule while the player is at rest, since the view follows a fall. */
function ringOnCapsule({ shaft, player, action }: State, board: Size): BoardMark[] {
  const size = cellSizeIn(board);
  const y = shaft.findIndex((row, at) => at >= player.y && row.includes('A'));
  const down = (y - player.y + rowsAbove(board.height / size) + 0.5) * size;
  if (action || y < 0 || down > board.height) return [];
  const x = (shaft[y]?.indexOf('A') ?? 0) + 0.5 - COLUMNS / 2;
  return [{ x: board.width / 2 + x * size, y: down, size: size * 1.4 }];
}

const isInDanger = (state: State): state is DescentState => isDescent(state) && state.warning > 0;

export default function lesson(_game: unknown, t: Translate): Lesson<State, Move, Effect> {
  const steps: Step[] = [
    {
      id: 'dig',
      line: (_state, device) => (device === 'gamepad' ? t('Press A to dig down.') : undefined),
      isDone: ({ moves }) => moves.includes('dig'),
    },
    {
      id: 'sideways',
      line: (_state, device) => t(SIDEWAYS[device]),
      isDone: ({ moves }) => moves.some((move) => move !== 'dig'),
      maxMoves: 5,
    },
    {
      id: 'air',
      line: () => t('Your air runs down. Reach a capsule from the side.'),
      marks: ringOnCapsule,
      isDone: ({ effects }) =>
        had(effects, (effect) => effect.type === 'air' && effect.tile === 'A'),
      praise: () => t('Go around rocks: they cost air.'),
      maxMoves: 30,
    },
    {
      id: 'chain',
      line: () => t('Drop blocks onto their own colour. Four or more vanish.'),
      isDone: ({ effects }) => had(effects, (effect) => effect.type === 'chain'),
      praise: () => t('Chains give air. Now go deep!'),
      maxMoves: 25,
    },
  ];
  // A loose block overhead comes before any step.
  const withWarning = (step: Step): Step => ({
    ...step,
    line: (state, device) =>
      isInDanger(state) ? t('A block is coming down. Step aside!') : step.line(state, device),
  });
  return { steps: steps.map(withWarning) };
}
