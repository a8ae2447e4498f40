import type { Action, Cell } from '@games/dig';
import { useLayoutEffect, useRef, type RefObject } from 'react';
import { useTable } from '../../shared/frame/table.ts';
import { TICK } from '../../shared/game/ticker.ts';
import { useLatest } from '../../shared/use-latest.ts';
import { moveTo } from './use-walk.ts';

/** A wider shaft pans sideways. */
export const COLUMNS_IN_VIEW = 8;
/** How much longer than the player the view takes to get there, in milliseconds. */
const LAG = 230;
/** This curve is exactly `ease`, so a glide that is cut short can be taken up where it is. */
const CURVE = [1 / 3, 1 / 3, 2 / 3, 1] as const;
const ease = (time: number): number => time * (1 + time - time * time);

/** Where the world lies, in cells from the player's place in the view. */
export function viewOf(player: Cell, columns: number): Cell {
  const half = Math.min(columns, COLUMNS_IN_VIEW) / 2;
  return { x: -Math.min(Math.max(player.x + 0.5, half), columns - half), y: -player.y };
}

/** Glides the world to `view`. With no action under way, as after a restart, it jumps there. */
export function useCamera({ x, y }: Cell, action: Action | null): RefObject<HTMLDivElement | null> {
  const { motion, clock } = useTable().session;
  const world = useRef<HTMLDivElement>(null);
  const latest = useLatest(action);
  const glide = useRef({ from: { x, y }, to: { x, y }, start: 0, duration: 1 });

  useLayoutEffect(() => {
    const [last, cause, to] = [glide.current, latest.current, { x, y }];
    const share = ease(Math.min(Math.max((clock.now() - last.start) / last.duration, 0), 1));
    const between = (axis: 'x' | 'y'): number =>
      last.from[axis] + (last.to[axis] - last.from[axis]) * share;
    const from = cause ? { x: between('x'), y: between('y') } : to;
    const duration = LAG + (cause ? cause.end - cause.start : 0) * TICK;
    glide.current = { from, to, start: clock.now(), duration };
    if (!cause) return undefined;
    return motion.play((animate) => {
      animate(world.current, { transform: [moveTo(from), moveTo(to)] }, { duration, ease: CURVE });
    });
  }, [motion, clock, latest, x, y]);

  return world;
}
