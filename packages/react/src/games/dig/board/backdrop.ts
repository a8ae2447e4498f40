import { memoize, type DrawList } from '../../../kit/index.ts';
import { earthIn, type Extent } from '../art/earth.ts';
import type { GroundName } from '../art/grounds.ts';
import type { View } from './camera.ts';
import { UNIT } from './outline.ts';

/** In cells. A patch is made as it comes into view, so a small one delays no frame. */
const PATCH = { width: 14, height: 2, left: -5 };
const ORIGIN = { x: 0, y: 0 };

const patch = memoize(
  (x: number, y: number, ground: GroundName, rows: number, columns: number) =>
    earthIn([x * UNIT, y * UNIT, PATCH.width * UNIT, PATCH.height * UNIT], ground, {
      rows,
      columns,
    }),
  64,
);

export function paintBackdrop(
  easel: DrawList,
  view: View,
  ground: GroundName,
  { rows, columns }: Extent,
): void {
  const { width, height, left } = PATCH;
  const firstX = left + Math.floor((view.x - left) / width) * width;
  // The canvas is up to a pixel larger than the view.
  for (let y = Math.floor(view.y / height) * height; y < view.y + view.height + 0.1; y += height) {
    for (let x = firstX; x < view.x + view.width + 0.1; x += width) {
      easel.draw(patch(x, y, ground, rows, columns), ORIGIN);
    }
  }
}
