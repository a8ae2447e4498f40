import { durations, field, sight } from '@games/bubble-jam';
import { clamp, easeOut } from 'framer-motion/dom';
import { TEAPOT } from '../art/cannon-and-jar.ts';
import { badge, drop, guideDot, marble, TIMER_STEPS, timerRing } from '../art/marbles.ts';
import { paintMarble } from './chain.ts';
import { angleOf, lerp, middleOf, radiansOf, toward, type PaintContext } from './view.ts';

/** When the cannon last fired and swapped, on the game's clock. */
export interface CannonTimes {
  firedAt: number;
  swappedAt: number;
}

/** In milliseconds. */
export const SETTLES_IN = 400;
const RELOAD = 140;
const KNOB = 0.68;
const GUIDE_DOTS = { first: field.muzzle + 42, every: 24, short: 200 };

/**
 * How far back the cannon is after a shot: a spring of stiffness 700 and damping 24, let go from 13.
 * It is written out because framer-motion's `spring` would add a kilobyte to the game.
 */
const recoilAfter = (age: number): number =>
  13 * Math.exp(-0.012 * age) * (Math.cos(0.02358 * age) + 0.509 * Math.sin(0.02358 * age));

/** @param aim In radians on the field. */
export function paintCannon(
  context: PaintContext,
  aim: number,
  { firedAt, swappedAt }: CannonTimes,
  teapot = TEAPOT,
): void {
  const { drawList, view, cannon, state, now } = context;
  const { current, next } = state.cannon;
  const turn = aim + view.turn;
  const recoil = now - firedAt < SETTLES_IN ? recoilAfter(now - firedAt) : 0;
  const middle = toward(cannon, turn, -recoil);
  drawList.draw(teapot, middle, { turn });

  // After a shot or a swap, the bubble from the lid rolls down to the spout.
  const done = easeOut(clamp(0, 1, (now - Math.max(firedAt, swappedAt)) / RELOAD));
  const isSwap = swappedAt > firedAt;
  const knob = isSwap ? toward(middle, turn, field.muzzle * (1 - done)) : middle;
  paintMarble(context, next.colour, knob, lerp(isSwap ? 1 : 0, KNOB, done));
  paintMarble(
    context,
    current.colour,
    toward(middle, turn, field.muzzle * done),
    lerp(KNOB, 1, done),
  );
}

/** The aiming guide: a few dots, or with the power-up or a hint, dots as far as the shot would fly. */
export function paintGuide(
  { drawList, view, world, cannon, state }: PaintContext,
  aim: number,
  isHint = false,
): void {
  const { colour } = state.cannon.current;
  const isLong = isHint || state.time < state.powers.guide;
  const { flown, bubble, isBlocked } = sight(state, angleOf(aim));
  const end = isLong ? flown : Math.min(flown, GUIDE_DOTS.short);
  const at = (distance: number) => toward(cannon, aim + view.turn, distance);
  for (let distance = GUIDE_DOTS.first; distance < end; distance += GUIDE_DOTS.every) {
    const scale = isLong
      ? 1
      : lerp(1, 0.5, (distance - GUIDE_DOTS.first) / (GUIDE_DOTS.short - GUIDE_DOTS.first));
    drawList.draw(guideDot(colour), at(distance), { scale });
  }
  if (isLong && bubble) drawList.draw(marble(colour), at(flown), { opacity: 0.6 });
  if (isBlocked && world) drawList.draw(world.blocked, at(flown));
}

export function paintShots(context: PaintContext): void {
  const { drawList, view, state, before, progress, isReducedMotion } = context;
  for (const { id, colour, angle, origin, flown } of state.shots) {
    const from = origin ? view.show(origin) : middleOf(view);
    const distance = lerp(
      before.shots.find((shot) => shot.id === id)?.flown ?? flown,
      flown,
      progress,
    );
    const at = (back: number) => toward(from, radiansOf(angle) + view.turn, distance - back);
    for (
      let step = 1;
      !isReducedMotion && step <= 4 && distance - 18 * step > field.muzzle;
      step++
    ) {
      drawList.draw(drop(colour), at(10 + 16 * step), {
        scale: 1.9 - 0.35 * step,
        opacity: 0.6 - 0.11 * step,
      });
    }
    paintMarble(context, colour, at(0));
  }
}

/** Each active power-up has its own place by the cannon, and shows its time left. */
export function paintTimers({ drawList, cannon, state }: PaintContext): void {
  (['slow', 'reverse', 'guide'] as const).forEach((power, index) => {
    const left = (state.powers[power] - state.time) / durations[power];
    if (left <= 0) return;
    const point = toward(cannon, Math.PI / 2 + 0.62 * (index - 1), 80);
    drawList.draw(timerRing(Math.ceil(left * TIMER_STEPS)), point);
    drawList.draw(badge(power), point);
  });
}
