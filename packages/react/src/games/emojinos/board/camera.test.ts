import { expect, test } from 'vitest';
import { firstCamera, SPANS } from './camera.ts';
import { follow, zoom } from './navigation.ts';

const row = (length) => Array.from({ length }, (_, x) => ({ x, y: 0 }));
const sees = (camera, { x, y }) =>
  Math.max(Math.abs(x - camera.x), Math.abs(y - camera.y)) + 1.5 <= camera.span / 2;
const START = firstCamera({ fence: null, tiles: row(1) });

test('the camera stays still while the tiles are in view', () => {
  expect(follow(START, row(2), row(2))).toBe(START);
});

test('it zooms out to keep every tile in view, with room to place another', () => {
  const camera = follow(START, row(10), []);
  expect(row(10).every((cell) => sees(camera, cell))).toBe(true);
});

test('when the tiles do not fit, it follows the active cells', () => {
  const camera = follow(START, row(100), [{ x: 99, y: 0 }]);
  expect([camera.span, sees(camera, { x: 99, y: 0 })]).toEqual([START.span, true]);
});

test('a view that the player chose is kept until something happens outside it', () => {
  const chosen = zoom(START, 1.5);
  expect(follow(chosen, row(10), row(1))).toBe(chosen);
});

test('zoom holds its point still, within limits', () => {
  const about = { x: 2, y: 0 };
  const near = zoom(START, 100, about);
  expect([near.span, zoom(START, 0.01).span]).toEqual([SPANS.min, SPANS.max]);
  expect((about.x - near.x) / near.span).toBeCloseTo((about.x - START.x) / START.span);
});
