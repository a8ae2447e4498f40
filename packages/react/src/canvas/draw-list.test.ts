import { expect, test } from 'vitest';
import { DrawList } from './draw-list.ts';

const square = () => ({ box: [0, 0, 10, 10], shapes: [] });

function setUp() {
  const easel = new DrawList();
  let latest;
  easel.connect((sheet) => (latest = sheet));
  easel.resize(100, 100, 2);
  const paint = (drawing, effects) => {
    easel.paint(() => easel.draw(drawing, { x: 1.2, y: 3 }, effects));
    return latest;
  };
  return { easel, paint };
}

test('a drawing is sent once, and again when the scale changes', () => {
  const { easel, paint } = setUp();
  const drawing = square();
  expect([paint(drawing).fresh, paint(drawing).fresh]).toEqual([[[1, drawing]], []]);
  easel.resize(100, 100, 3);
  expect(paint(drawing)).toMatchObject({ forgotten: [1], fresh: [[2, drawing]] });
});

test('a plain copy lies on whole pixels, and effects act about the middle', () => {
  const { paint } = setUp();
  expect(paint(square()).stamps.slice(2)).toEqual([1, 0, 0, 1, 2, 6]);
  expect(paint(square(), { scale: 2 }).stamps.slice(6)).toEqual([expect.closeTo(-7.6), -4]);
});

test('the press holds no more drawings as frames go by', () => {
  const { paint } = setUp();
  let held = 0;
  for (let frame = 0; frame < 5000; frame++) {
    const { fresh, forgotten } = paint(square());
    held += fresh.length - forgotten.length;
  }
  expect(held).toBeLessThanOrEqual(600);
});

test('a drawing is sent again in high contrast, with its shapes for that', () => {
  const { easel, paint } = setUp();
  const drawing = { ...square(), highContrast: [{ d: 'M0 0h10' }] };
  expect(paint(drawing).fresh).toMatchObject([[1, { shapes: [] }]]);
  easel.resize(100, 100, 2, true);
  expect(paint(drawing).fresh).toMatchObject([[2, { shapes: drawing.highContrast }]]);
});
