import { durations, field, sight } from '@games/bubble-jam';
import { clamp, easeOut, spring } from 'framer-motion/dom';
import { badge, dial, DIAL_STEPS } from '../art/badges.ts';
import { TEAPOT } from '../art/crockery.ts';
import { marble } from '../art/marbles.ts';
import { drop, pip } from '../art/splashes.ts';
import { paintMarble } from './chain.ts';
import { mix, type Frame } from './frame.ts';
import { angleOf, middleOf, radiansOf, toward } from './view.ts';

/** When the cannon last fired and swapped, on the game's clock. */
export interface Handling {
  firedAt: number;
  swappedAt: number;
}

/** In milliseconds. */
export const SETTLES_IN = 400;
const RELOAD = 140;
const KICK = spring({ keyframes: [13, 0], stiffness: 700, damping: 24 });
const KNOB = 0.68;
const PIPS = { first: field.muzzle + 42, every: 24, short: 200 };

/** @param aim In radians on the field. */
export function paintCannon(frame: Frame, aim: number, { firedAt, swappedAt }: Handling): void {
  const { easel, view, state, now } = frame;
  const { current, next } = state.cannon;
  const turn = aim + view.turn;
  const kick = now - firedAt < SETTLES_IN ? KICK.next(now - firedAt).value : 0;
  const middle = toward(middleOf(view), turn, -kick);
  easel.draw(TEAPOT, middle, { turn });

  // After a shot or a swap, the bubble from the lid rolls down to the spout.
  const done = easeOut(clamp(0, 1, (now - Math.max(firedAt, swappedAt)) / RELOAD));
  const isSwap = swappedAt > firedAt;
  const knob = isSwap ? toward(middle, turn, field.muzzle * (1 - done)) : middle;
  paintMarble(frame, next.colour, knob, mix(isSwap ? 1 : 0, KNOB, done));
  paintMarble(frame, current.colour, toward(middle, turn, field.muzzle * done), mix(KNOB, 1, done));
}

/** A few dots, or with the power-up or a hint, all the way to what the shot would strike. */
export function paintGuide({ easel, view, state }: Frame, aim: number, isHint = false): void {
  const { colour } = state.cannon.current;
  const isLong = isHint || state.time < state.powers.guide;
  const { flown, bubble } = sight(state, angleOf(aim));
  const end = isLong ? flown : Math.min(flown, PIPS.short);
  const at = (distance: number) => toward(middleOf(view), aim + view.turn, distance);
  for (let distance = PIPS.first; distance < end; distance += PIPS.every) {
    const scale = isLong ? 1 : mix(1, 0.5, (distance - PIPS.first) / (PIPS.short - PIPS.first));
    easel.draw(pip(colour), at(distance), { scale });
  }
  if (isLong && bubble) easel.draw(marble(colour), at(flown), { opacity: 0.6 });
}

export function paintShots(frame: Frame): void {
  const { easel, view, state, before, share, isCalm } = frame;
  for (const { id, colour, angle, flown } of state.shots) {
    const distance = mix(before.shots.find((shot) => shot.id === id)?.flown ?? flown, flown, share);
    const at = (back: number) =>
      toward(middleOf(view), radiansOf(angle) + view.turn, distance - back);
    for (let step = 1; !isCalm && step <= 4 && distance - 18 * step > field.muzzle; step++) {
      easel.draw(drop(colour), at(10 + 16 * step), {
        scale: 1.9 - 0.35 * step,
        opacity: 0.6 - 0.11 * step,
      });
    }
    paintMarble(frame, colour, at(0));
  }
}

/** Each power-up at work has its own place by the cannon, and shows its time left. */
export function paintTimers({ easel, view, state }: Frame): void {
  (['slow', 'reverse', 'guide'] as const).forEach((power, index) => {
    const left = (state.powers[power] - state.time) / durations[power];
    if (left <= 0) return;
    const point = toward(middleOf(view), Math.PI / 2 + 0.62 * (index - 1), 80);
    easel.draw(dial(Math.ceil(left * DIAL_STEPS)), point);
    easel.draw(badge(power), point);
  });
}
