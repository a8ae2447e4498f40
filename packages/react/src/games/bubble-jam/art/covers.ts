import { field, placeOn, type Track } from '@games/bubble-jam';
import { placed, type Drawing } from '../../../kit/index.ts';
import type { View } from '../board/view.ts';
import type { Finish } from './finishes.ts';
import { carve, GROOVE, lineOf, starkGroove } from './groove.ts';

/** Those of `carve` but the first two, which shade the table. */
const PASSES_OF_A_BRIDGE = [2, 3, 4, 5, 6, 7];

function boxAround(track: Track, view: View, from: number, to: number): Drawing['box'] {
  const points = Array.from({ length: 17 }, (_, index) =>
    view.show(placeOn(track, from + ((to - from) * index) / 16)),
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - GROOVE, Math.min(...ys) - GROOVE];
  return [left, top, Math.max(...xs) + GROOVE - left, Math.max(...ys) + GROOVE - top];
}

/** The roofs of a track's tunnels, which are slatted so that the colours show, then its bridges. */
export function coversOf(track: Track, finish: Finish, view: View): Drawing[] {
  const roofs = track.tunnels.map(([from, to]): Drawing => {
    const line = { d: lineOf(track, view, from, to), isCutSquare: true };
    const slat = (to - from) / field.steps / (Math.round((to - from) / field.steps / 26) + 0.75);
    const dashes = [0.75 * slat, 0.25 * slat];
    return {
      box: boxAround(track, view, from, to),
      shapes: [
        ...placed([{ ...line, stroke: '#1c0a0659', width: GROOVE + 22 }], { x: 1.5, y: 3 }),
        { ...line, dashes, stroke: finish[2], width: GROOVE + 20 },
        { ...line, dashes, stroke: finish[1], width: GROOVE + 16 },
        { ...line, dashes, stroke: finish[0], width: GROOVE - 2 },
        { ...line, dashes, stroke: '#ffffff38', width: GROOVE - 28 },
      ],
    };
  });
  const bridges = track.bridges.map(([from, to]): Drawing => ({
    box: boxAround(track, view, from, to),
    highContrast: starkGroove(
      lineOf(track, view, from - 4 * field.steps, to + 4 * field.steps),
      lineOf(track, view, from, to),
    ),
    // Each pass reaches past the one under it, which would show at a shared end as a hairline.
    shapes: PASSES_OF_A_BRIDGE.flatMap((pass) => {
      const more = Math.min(pass, 3) * 2 * field.steps;
      return carve(lineOf(track, view, from - more, to + more), finish)[pass] ?? [];
    }),
  }));
  return [...roofs, ...bridges];
}
