import { field, placeOn, type Track } from '@games/bubble-jam';
import { placed, type Shape } from '../../../kit/index.ts';
import type { View } from '../board/view.ts';
import type { Finish } from './finishes.ts';

export const GROOVE = field.bubble + 8;

/** The middle of a track as a path, from one step along it to another. */
export function lineOf(track: Track, view: View, from = 0, to = track.length, every = 8): string {
  const count = Math.ceil((to - from) / (every * field.steps));
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const { x, y } = view.show(placeOn(track, from + ((to - from) * index) / count));
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${points.join(' ')}`;
}

/** The light comes from the top left, so that wall of a groove is in shade. */
export function carve(d: string, [light, , groove]: Finish): Shape[] {
  const pass = (stroke: string, width: number, shift = 0): Shape[] =>
    placed([{ d, stroke, width, isCutSquare: true }], { x: shift / 2, y: shift });
  return [
    ...pass('#00000024', GROOVE + 10, -1.5),
    ...pass('#ffffff66', GROOVE + 8, 2),
    ...pass(light, GROOVE + 6),
    ...pass(groove, GROOVE),
    ...pass('#00000059', GROOVE),
    ...pass(`${groove}b3`, GROOVE - 8, 3.5),
    ...pass(groove, GROOVE - 18, 5),
    ...pass('#ffffff12', GROOVE - 32, 8),
  ];
}

/** A groove in high contrast: grey, between two white lines. */
export const starkGroove = (d: string, edges = d): Shape[] => [
  { d: edges, stroke: '#fff', width: GROOVE + 6, isCutSquare: true },
  { d, stroke: '#333', width: GROOVE, isCutSquare: true },
];
