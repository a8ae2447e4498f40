import { expect, test, vi } from 'vitest';
import { DrawList } from './draw-list.ts';

const square = () => ({ box: [0, 0, 10, 10], shapes: [] });

function setUp(resolve) {
  const drawList = new DrawList(resolve);
  let latest;
  drawList.connect((frame) => (latest = { ...frame, commands: [...frame.commands] }));
  drawList.resize(100, 100, 2);
  const paint = (drawing, options) => {
    drawList.paint(() => drawList.draw(drawing, { x: 1.2, y: 3 }, options));
    return latest;
  };
  return { drawList, paint };
}

test('a drawing is sent once, and again when the scale changes', () => {
  const { drawList, paint } = setUp();
  const drawing = square();
  expect([paint(drawing).added, paint(drawing).added]).toEqual([[[1, drawing]], []]);
  drawList.resize(100, 100, 3);
  expect(paint(drawing)).toMatchObject({ removed: [1], added: [[2, drawing]] });
});

test('a plain copy lies on whole pixels, and options act about the middle', () => {
  const { paint } = setUp();
  expect(paint(square()).commands.slice(2)).toEqual([1, 0, 0, 1, 2, 6]);
  expect(paint(square(), { scale: 2 }).commands.slice(6)).toEqual([expect.closeTo(-7.6), -4]);
});

test('the renderer holds no more drawings as frames go by', () => {
  const { paint } = setUp();
  let held = 0;
  for (let frame = 0; frame < 5000; frame++) {
    const { added, removed } = paint(square());
    held += added.length - removed.length;
  }
  expect(held).toBeLessThanOrEqual(600);
});

test('a drawing is sent again in high contrast, with its shapes for that', () => {
  const { drawList, paint } = setUp();
  const drawing = { ...square(), highContrast: [{ d: 'M0 0h10' }] };
  expect(paint(drawing).added).toMatchObject([[1, { shapes: [] }]]);
  drawList.resize(100, 100, 2, true);
  expect(paint(drawing).added).toMatchObject([[2, { shapes: drawing.highContrast }]]);
});

test('colours are resolved when a drawing is sent, and not at each frame', () => {
  const colours = { a: 'red', b: 'blue' };
  const resolve = vi.fn((name) => colours[name]);
  const { drawList, paint } = setUp(resolve);
  const drawing = { ...square(), shapes: [{ d: '', fill: 'a', stroke: { stops: [[0, 'b']] } }] };
  const sent = (fill) => [{ shapes: [{ fill, stroke: { stops: [[0, 'blue']] } }] }];
  expect(paint(drawing).added.map(([, each]) => each)).toMatchObject(sent('red'));
  paint(drawing);
  expect(resolve).toHaveBeenCalledTimes(2);

  colours.a = 'pink';
  drawList.recolour();
  expect(paint(drawing).added.map(([, each]) => each)).toMatchObject(sent('pink'));
});

test('a frame has all its commands however many they are, and none of the frame before', () => {
  const drawList = new DrawList();
  const frames = [];
  drawList.connect(({ commands }) => frames.push(commands));
  drawList.resize(100, 100, 1);
  const drawing = square();
  const places = (count) => Array.from({ length: count }, (_, x) => x);
  for (const count of [300, 2]) {
    drawList.paint(() => places(count).forEach((x) => drawList.draw(drawing, { x, y: count })));
  }
  expect(frames.map((commands) => [...commands])).toEqual(
    [300, 2].map((count) => places(count).flatMap((x) => [1, 1, 1, 0, 0, 1, x, count])),
  );
});
