import { expect, test } from 'vitest';
import { createFlickReader } from './swipes.ts';

/** The fingers speed up, then lift, and the trackpad's inertia fades over `frames`. */
const stroke = (frames, peak = 60) => [
  ...[0.05, 0.2, 0.45, 0.8, 1].map((share) => peak * share),
  ...Array.from({ length: frames }, (_, frame) => Math.ceil(peak * 0.95 ** frame)),
];
const right = (paces) => paces.map((pace) => [pace, pace / 10]);
const up = (paces) => paces.map((pace) => [0, -pace]);
const silence = (frames) => Array(frames).fill(undefined);

function flicks(...parts) {
  const read = createFlickReader({ distance: 30, quiet: 200 });
  return parts.flat().flatMap((event, frame) => (event && read(...event, frame * 16)) ?? []);
}

test.each([10, 100, 600])('one swipe is one move, with %i frames of inertia', (frames) => {
  expect(flicks(right(stroke(frames)))).toEqual(['right']);
});

test('events that a busy browser joined are not a second swipe', () => {
  const paces = stroke(120).map((pace, frame) => (frame % 9 === 0 ? pace * 4 : pace));
  expect(flicks(right(paces))).toEqual(['right']);
});

test('a slow, uneven drag is one move', () => {
  expect(flicks(right([4, 7, 9, 6, 8, 12, 9, 7, 10, 14, 8, 6, 9, 5, 2]))).toEqual(['right']);
});

test('a second swipe counts while the first is still fading', () => {
  expect(flicks(right(stroke(40)), right(stroke(40)))).toEqual(['right', 'right']);
  expect(flicks(right(stroke(8)), up(stroke(40)))).toEqual(['right', 'up']);
});

test('silence ends a swipe, and a brush of the trackpad is none', () => {
  expect(flicks(up([40]), silence(20), up([40]), silence(20), up([3, 4, 2]))).toEqual(['up', 'up']);
});
