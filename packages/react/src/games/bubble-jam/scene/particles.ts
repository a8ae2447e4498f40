import { field, type Colour, type Effect, type Point } from '@games/bubble-jam';
import { backOut, clamp, easeIn, easeOut } from 'framer-motion/dom';
import { drop, marble } from '../art/marbles.ts';
import { FLASH, label, RING, SHARD, splat } from '../art/pops.ts';
import { lerp, toward, type PaintContext } from './view.ts';

/** A short-lived animation that an effect starts. */
export interface Particle {
  /** In milliseconds. */
  duration: number;
  /** It is drawn in the groove, under the chain. */
  isUnderChain?: boolean;
  /** The position of its text, if it has any. New text nearby replaces it. */
  textAt?: Point;
  /** @param progress From 0 to 1 over its duration. */
  paint(context: PaintContext, progress: number): void;
}

/** Only a custom board has a longer run. */
const MAX_BURSTS = 24;
const DROPS = 5;
const SHARDS = 9;

const ring = (point: Point, reach: number, duration: number): Particle => ({
  duration,
  paint({ drawList, view }, progress) {
    drawList.draw(RING, view.show(point), {
      scale: (lerp(0.35, 1, easeOut(progress)) * reach) / 40,
      opacity: 1 - progress,
    });
  },
});

const flash = (point: Point, reach: number): Particle => ({
  duration: 260,
  paint({ drawList, view }, progress) {
    drawList.draw(FLASH, view.show(point), {
      scale: (reach / 40) * lerp(0.7, 1.2, progress),
      opacity: 1 - progress,
    });
  },
});

/** A marble swells and bursts into drops, which go further the deeper the reaction. */
function burst({ colour, ...point }: Point & { colour: Colour }, depth: number): Particle[] {
  const spin = point.x + point.y;
  const reach = 52 + 12 * Math.min(depth, 4);
  return [
    {
      duration: 1100,
      isUnderChain: true,
      paint({ drawList, view }, progress) {
        drawList.draw(splat(colour), view.show(point), {
          turn: spin,
          opacity: 0.75 * (1 - progress),
        });
      },
    },
    {
      duration: 110,
      paint({ drawList, view }, progress) {
        drawList.draw(marble(colour), view.show(point), {
          scale: 1 + 0.4 * progress,
          opacity: 1 - progress,
        });
      },
    },
    flash(point, 30),
    {
      duration: 480,
      paint({ drawList, view }, progress) {
        for (let index = 0; index < DROPS; index++) {
          const far = reach * (0.55 + ((index * 0.618 + spin) % 0.6)) * easeOut(progress);
          const { x, y } = toward(view.show(point), spin + (2 * Math.PI * index) / DROPS, 10 + far);
          drawList.draw(
            drop(colour),
            { x, y: y + 26 * progress * progress },
            { scale: 1.15 * (1 - easeIn(progress)) },
          );
        }
      },
    },
  ];
}

const shards = (point: Point): Particle => ({
  duration: 520,
  paint({ drawList, view }, progress) {
    for (let index = 0; index < SHARDS; index++) {
      const turn = (2 * Math.PI * index) / SHARDS;
      const far = 18 + (30 + 9 * (index % 3)) * easeOut(progress);
      drawList.draw(SHARD, toward(view.show(point), turn, far), {
        turn: turn + 5 * progress,
        opacity: 2 * (1 - progress),
      });
    }
  },
});

/** Points float up, and stay inside the field. With reduced motion they stay still. */
const floatingScore = (text: string, colour: Colour, point: Point, size: number): Particle => ({
  duration: 950,
  textAt: point,
  paint({ drawList, view, isReducedMotion }, progress) {
    const drawing = label(text, colour);
    const { x, y } = view.show(point);
    const half = (drawing.box[2] * size) / 2;
    const rise = isReducedMotion ? 0 : 44 * easeOut(progress);
    drawList.draw(
      drawing,
      { x: clamp(half, view.width - half, x), y: Math.max(y, 72) - rise },
      isReducedMotion
        ? { scale: size }
        : { scale: size * backOut(clamp(0, 1, progress * 5)), opacity: 4 * (1 - progress) },
    );
  },
});

const TEXT_REACH = 80;

export const overlaps = ({ textAt: a }: Particle, { textAt: b }: Particle): boolean =>
  a !== undefined && b !== undefined && Math.hypot(a.x - b.x, a.y - b.y) < TEXT_REACH;

export function floatingScoresFor(effect: Effect): Particle[] {
  if (effect.type === 'pop') {
    const size = Math.min(0.56 + effect.points / 700, 1);
    return [floatingScore(`+${effect.points}`, effect.colour, effect, size)];
  }
  const isLoss = effect.type === 'escape' && effect.points > 0;
  return isLoss ? [floatingScore(`-${effect.points}`, 'R', effect, 0.7)] : [];
}

export function particlesFor(effect: Effect): Particle[] {
  switch (effect.type) {
    case 'strike':
      return [ring(effect, 34, 180)];
    case 'hit':
      return [flash(effect, 44), ring(effect, 60, 260)];
    case 'pop':
      return effect.bubbles.slice(0, MAX_BURSTS).flatMap((bubble) => burst(bubble, effect.depth));
    case 'crack':
      return effect.bubbles.map(shards);
    case 'block':
      return burst(effect, 0);
    case 'power':
      return effect.power === 'bomb'
        ? [flash(effect, field.blast), ring(effect, field.blast + 20, 420)]
        : [ring(effect, 90, 500)];
    case 'escape':
      return [
        {
          duration: 320,
          isUnderChain: true,
          paint({ drawList, view }, progress) {
            drawList.draw(marble(effect.colour), view.show(effect), {
              scale: 1 - easeIn(progress),
            });
          },
        },
      ];
    default:
      return [];
  }
}

/** How hard an effect shakes the field, in its units. */
export function shakeSizeOf(effect: Effect): number {
  if (effect.type === 'pop') return Math.min(2 * (effect.depth - 1), 8);
  if (effect.type === 'power') return effect.power === 'bomb' ? 10 : 0;
  return effect.type === 'escape' || effect.type === 'wave' ? 7 : 0;
}
