import {
  ellipse,
  memoize,
  numerals,
  placed,
  rectangle,
  type Drawing,
  type DrawList,
  type Point,
} from '../../../kit/index.ts';
import type { View } from './camera.ts';
import { inUnits, UNIT } from './outline.ts';

/** In cells, from the view's edges. */
const INSET = { right: 0.5, ends: 0.5 };

const rail = memoize(
  (length: number): Drawing => ({
    box: [-9, -9, 18, length + 18],
    shapes: [
      {
        d: rectangle(-6, -6, 12, length + 12, 6),
        fill: '#00000066',
        stroke: '#ffffff40',
        width: 3,
      },
    ],
  }),
  8,
);

const badge = memoize((depth: number): Drawing => {
  const { d, width } = numerals(String(depth));
  const figure = [{ d, stroke: '#24252e', width: 3.2 }];
  return {
    box: [-36, -22, 72, 44],
    shapes: [
      { d: rectangle(-35, -21, 70, 42, 21), fill: '#fffdf4' },
      ...placed(figure, { x: 0, y: 0 }, Math.min(1.3, 52 / width)),
    ],
  };
});

const GHOST: Drawing = {
  box: [-17, -17, 34, 34],
  shapes: [{ d: ellipse(0, 0, 14), fill: '#e8f4ff', stroke: '#3d4f7a', width: 4 }],
};

/** Depths are in rows, and fractions of them. */
export function paintDepthGauge(
  easel: DrawList,
  view: View,
  depths: { player: number; ghost?: number; bottom: number },
): void {
  const length = view.height - 2 * INSET.ends;
  const at = (depth: number): Point =>
    inUnits({
      x: view.width - INSET.right,
      y: INSET.ends + (length * depth) / Math.max(depths.bottom, 1),
    });
  easel.setOrigin({ x: 0, y: 0 });
  easel.draw(rail(Math.round(length * UNIT)), at(0));
  if (depths.ghost !== undefined) easel.draw(GHOST, at(depths.ghost));
  easel.draw(badge(Math.floor(depths.player)), at(depths.player));
}
