import type { Action, Cell } from '@games/dig';
import { useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { useTable } from '../../shared/frame/table.ts';
import { TICK } from '../../shared/game/ticker.ts';

export const moveTo = ({ x, y }: Cell): string => `translate(${x}em, ${y}em)`;

/** Starts at rest, and gains speed evenly. */
const GRAVITY = [1 / 3, 0, 2 / 3, 1 / 3] as const;

interface Walk {
  ref: RefObject<HTMLDivElement | null>;
  facing: 'left' | 'right';
}

/** Carries a figure through its action. The figure's own style has it where the action ends. */
export function useWalk(action: Action | null): Walk {
  const { motion } = useTable().session;
  const ref = useRef<HTMLDivElement>(null);
  const [facing, face] = useState<Walk['facing']>('right');
  if (action?.type === 'stepping') {
    const way = action.to.x < action.from.x ? 'left' : 'right';
    if (way !== facing) face(way);
  }

  useLayoutEffect(() => {
    if (action?.type !== 'stepping' && action?.type !== 'falling') return undefined;
    return motion.play((animate) => {
      const duration = (action.end - action.start) * TICK;
      const ease = action.type === 'falling' ? GRAVITY : 'easeOut';
      animate(
        ref.current,
        { transform: [moveTo(action.from), moveTo(action.to)] },
        { duration, ease },
      );
    });
  }, [motion, action]);

  return { ref, facing };
}
