import { timeLeft, type Action, type Cell, type Effect } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { TICK } from '../../shared/game/ticker.ts';
import { watchEffects } from '../../shared/game/watch.ts';
import { useCue } from '../../shared/motion/use-cue.ts';
import type { Timing } from '../../shared/motion/timing.ts';
import { Character } from '../art/character.tsx';
import type { SkinName } from '../art/skins.tsx';
import { refusalOf, type DigProps } from '../session.ts';
import { moveTo, useWalk } from './use-walk.ts';

const pose = (x: number, y: number, wide = 1, tall = 1): string =>
  `translate(${x}em, ${y}em) scale(${wide}, ${tall})`;
const UPRIGHT = pose(0, 0);
const RATTLE = [0.07, -0.03, 0.06, -0.03, 0.05].map((y) => pose(0, y));
const SHAKE = [0, -0.12, 0.1, -0.06, 0].map((x) => pose(x, 0));

function gestureFor(effect: Effect): [transform: string[], timing: Timing] | undefined {
  switch (effect.type) {
    case 'dig':
    case 'crack':
      return [
        [pose(0, 0.05, 1.18, 0.82), ...RATTLE, UPRIGHT],
        { duration: effect.ticks * TICK, ease: 'linear' },
      ];
    case 'fall':
      return [[UPRIGHT, pose(0, 0, 0.86, 1.16)], { duration: effect.ticks * TICK }];
    case 'land': {
      // The longer the fall, the flatter the landing.
      const squash = Math.min(0.16 + 0.05 * effect.rows, 0.42);
      return [
        [pose(0, 0, 1 + squash, 1 - squash), pose(0, 0, 0.95, 1.06), UPRIGHT],
        { duration: 220 },
      ];
    }
    case 'blast':
      return effect.ticks > 0
        ? [[...SHAKE, ...SHAKE], { duration: effect.ticks * TICK }]
        : undefined;
    case 'finish': {
      const jump = [pose(0, 0, 1.25, 0.75), pose(0, -0.7, 0.92, 1.1)];
      return [[...jump, ...jump, UPRIGHT], { duration: 900, ease: 'easeInOut' }];
    }
    default:
      return undefined;
  }
}

interface DiggerProps extends DigProps {
  skin: SkinName;
  action: Action | null;
  /** Where the action ends. */
  cell: Cell;
}

export function Digger({
  session: { actor, motion },
  skin,
  action,
  cell,
}: DiggerProps): ReactElement {
  const { ref, facing } = useWalk(action);
  const body = useRef<HTMLDivElement>(null);
  const cue = useCue(motion);
  const isOver = useSelector(actor, (snapshot) => snapshot.matches('game-over'));
  const refusal = useSelector(actor, refusalOf);
  const hasShield = useSelector(actor, ({ context }) => timeLeft(context.state, 'shield') > 0);
  const hasDrill = useSelector(actor, ({ context }) => timeLeft(context.state, 'drill') > 0);

  useLayoutEffect(
    () =>
      watchEffects(actor, (effect) => {
        const gesture = gestureFor(effect);
        if (!gesture) return;
        cue((animate) => {
          animate(body.current, { transform: gesture[0] }, gesture[1]);
        });
      }),
    [actor, cue],
  );

  useLayoutEffect(() => {
    if (!refusal) return;
    cue((animate) => {
      animate(body.current, { transform: SHAKE }, { duration: 220 });
    });
  }, [refusal, cue]);

  return (
    <div ref={ref} className="gh-dig-digger" style={{ transform: moveTo(cell) }}>
      <div
        ref={body}
        data-facing={facing}
        data-shield={hasShield || undefined}
        data-drill={hasDrill || undefined}
      >
        <Character skin={skin} pose={action?.type ?? (isOver ? 'cheering' : 'standing')} />
      </div>
    </div>
  );
}
