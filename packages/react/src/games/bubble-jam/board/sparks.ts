import { field, type Colour, type Effect, type Point } from '@games/bubble-jam';
import { backOut, clamp, easeIn, easeOut } from 'framer-motion/dom';
import { marble } from '../art/marbles.ts';
import { drop, FLASH, label, RING, splat } from '../art/splashes.ts';
import { mix, type Frame } from './frame.ts';
import { toward } from './view.ts';

/** Something short-lived that an effect sets off. */
export interface Spark {
  /** In milliseconds. */
  lasts: number;
  /** It lies in the groove, under the chain. */
  isLow?: boolean;
  /** Where it has text to read, which no other may cover. */
  textAt?: Point;
  /** @param share How much of its time has passed. */
  paint(frame: Frame, share: number): void;
}

/** Only a custom board has a longer run. */
const MOST_BURSTS = 24;
const DROPS = 5;

const ring = (point: Point, reach: number, lasts: number): Spark => ({
  lasts,
  paint({ easel, view }, share) {
    easel.draw(RING, view.show(point), {
      scale: (mix(0.35, 1, easeOut(share)) * reach) / 40,
      opacity: 1 - share,
    });
  },
});

const flash = (point: Point, reach: number): Spark => ({
  lasts: 260,
  paint({ easel, view }, share) {
    easel.draw(FLASH, view.show(point), {
      scale: (reach / 40) * mix(0.7, 1.2, share),
      opacity: 1 - share,
    });
  },
});

/** A marble swells and bursts into drops, which go further the deeper the reaction. */
function burst({ colour, ...point }: Point & { colour: Colour }, depth: number): Spark[] {
  const spin = point.x + point.y;
  const reach = 52 + 12 * Math.min(depth, 4);
  return [
    {
      lasts: 1100,
      isLow: true,
      paint({ easel, view }, share) {
        easel.draw(splat(colour), view.show(point), { turn: spin, opacity: 0.75 * (1 - share) });
      },
    },
    {
      lasts: 110,
      paint({ easel, view }, share) {
        easel.draw(marble(colour), view.show(point), {
          scale: 1 + 0.4 * share,
          opacity: 1 - share,
        });
      },
    },
    flash(point, 30),
    {
      lasts: 480,
      paint({ easel, view }, share) {
        for (let index = 0; index < DROPS; index++) {
          const far = reach * (0.55 + ((index * 0.618 + spin) % 0.6)) * easeOut(share);
          const { x, y } = toward(view.show(point), spin + (2 * Math.PI * index) / DROPS, 10 + far);
          easel.draw(
            drop(colour),
            { x, y: y + 26 * share * share },
            { scale: 1.15 * (1 - easeIn(share)) },
          );
        }
      },
    },
  ];
}

/** Points float up, and stay inside the field. With reduced motion they only stand. */
const figure = (text: string, colour: Colour, point: Point, size: number): Spark => ({
  lasts: 950,
  textAt: point,
  paint({ easel, view, isCalm }, share) {
    const drawing = label(text, colour);
    const { x, y } = view.show(point);
    const half = (drawing.box[2] * size) / 2;
    const rise = isCalm ? 0 : 44 * easeOut(share);
    easel.draw(
      drawing,
      { x: clamp(half, view.width - half, x), y: Math.max(y, 72) - rise },
      isCalm
        ? { scale: size }
        : { scale: size * backOut(clamp(0, 1, share * 5)), opacity: 4 * (1 - share) },
    );
  },
});

const TEXT_REACH = 80;

export const hides = ({ textAt: a }: Spark, { textAt: b }: Spark): boolean =>
  a !== undefined && b !== undefined && Math.hypot(a.x - b.x, a.y - b.y) < TEXT_REACH;

export function figuresFor(effect: Effect): Spark[] {
  if (effect.type === 'pop') {
    const size = Math.min(0.56 + effect.points / 700, 1);
    return [figure(`+${effect.points}`, effect.colour, effect, size)];
  }
  const isLoss = effect.type === 'escape' && effect.points > 0;
  return isLoss ? [figure(`-${effect.points}`, 'R', effect, 0.7)] : [];
}

export function sparksFor(effect: Effect): Spark[] {
  switch (effect.type) {
    case 'strike':
      return [ring(effect, 34, 180)];
    case 'hit':
      return [flash(effect, 44), ring(effect, 60, 260)];
    case 'pop':
      return effect.bubbles.slice(0, MOST_BURSTS).flatMap((bubble) => burst(bubble, effect.depth));
    case 'power':
      return effect.power === 'bomb'
        ? [flash(effect, field.blast), ring(effect, field.blast + 20, 420)]
        : [ring(effect, 90, 500)];
    case 'escape':
      return [
        {
          lasts: 320,
          isLow: true,
          paint({ easel, view }, share) {
            easel.draw(marble(effect.colour), view.show(effect), { scale: 1 - easeIn(share) });
          },
        },
      ];
    default:
      return [];
  }
}

/** How hard an effect shakes the field, in its units. */
export function joltOf(effect: Effect): number {
  if (effect.type === 'pop') return Math.min(2 * (effect.depth - 1), 8);
  if (effect.type === 'power') return effect.power === 'bomb' ? 10 : 0;
  return effect.type === 'escape' ? 7 : 0;
}
