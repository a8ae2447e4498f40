import { expect, test } from 'vitest';
import { place } from './chain.fixture.ts';

test('a step reports its rule, its matches, and what becomes of each tile', () => {
  const rule = '🟥 🌪️ 🌱 . . -> . . 🌻 🟥 🐝 +2';
  const { effects } = place(`🐌 -> 🐚\n${rule}`, '🍇 . 🌱', { tile: '🌪', x: 1, y: 0 });
  expect(effects).toEqual([
    { type: 'place', player: 0, tile: '🌪️', x: 1, y: 0 },
    {
      type: 'rewrite',
      rule: expect.objectContaining({ points: 2 }),
      index: 1,
      matches: 1,
      cells: [0, 1, 2, 3, 4].map((x) => ({ x, y: 0 })),
      changes: [
        { type: 'move', tile: '🍇', from: { x: 0, y: 0 }, x: 3, y: 0 },
        { type: 'remove', tile: '🌪️', x: 1, y: 0 },
        { type: 'change', was: '🌱', tile: '🌻', x: 2, y: 0 },
        { type: 'arrive', tile: '🐝', x: 4, y: 0 },
      ],
      points: 2,
    },
  ]);
});

test('a loop names its rule', () => {
  const { halt } = place('🔥 🧊 -> 🔥 💧\n🔥 💧 -> 🔥 🧊', '🧊', { tile: '🔥', x: 1, y: 0 });
  expect(halt).toMatchObject({ reason: 'loop', index: 1 });
});

test('a chain stops after 200 steps', () => {
  const { steps, halt, state } = place('right 🚀 . . . . . . . -> . . . . . . . 🚀', '', {
    tile: '🚀',
    x: 0,
    y: 0,
  });
  expect([steps.length, halt.reason]).toEqual([200, 'too-many-steps']);
  expect(state.tiles).toEqual([{ tile: '🚀', x: 1400, y: 0 }]);
});

test('a chain stops before it has more than 2,000 tiles', () => {
  const { state, halt } = place('🌿 . -> 🌿 🌿', '', { tile: '🌿', x: 0, y: 0 });
  // A diamond of radius 31. The next has 2,113 tiles.
  expect([state.tiles.length, halt.reason]).toEqual([1985, 'too-many-tiles']);
});

test('tiles beyond the reach of a chain stay where they are', () => {
  const board = `🌱${' .'.repeat(4095)} 🌱`;
  const { state } = place('🌱 🌧️ -> 🌻 .', board, { tile: '🌧️', x: 0, y: 1 });
  expect(state.tiles).toEqual([
    { tile: '🌻', x: 0, y: 0 },
    { tile: '🌱', x: 4096, y: 0 },
  ]);
});
