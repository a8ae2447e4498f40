import { expect, test } from 'vitest';
import { picture, place } from './chain.fixture.ts';

const WEATHER = `
  🌈 🌱 -> . 🍇 +3
  🔥 🌱 🌧️ -> . 🌻 🌈 +2
  🌱 🌧️ -> 🌻 . +1`;

test('rain turns a sapling into a sunflower', () => {
  const board = '🌱';
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: 1, y: 0 });
  expect(steps).toEqual(['🌻']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('the same, leftward', () => {
  const board = '🌱';
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: -1, y: 0 });
  expect(steps).toEqual(['🌻']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('fire, sapling and rain make a rainbow, which ripens two saplings in one step', () => {
  const board = picture(`
    🔥 🌱 . 🌱
    . . 🌱 .`);
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: 2, y: 0 });
  expect(steps).toEqual([
    picture(`
      🌻 🌈 🌱
      . 🌱 .`),
    picture(`
      🌻 . 🍇
      . 🍇 .`),
  ]);
  expect([after, score]).toEqual([steps.at(-1), 14]);
});

test('the same, turned half round', () => {
  const board = picture(`
    . 🌱 . .
    🌱 . 🌱 🔥`);
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: 1, y: 1 });
  expect(steps).toEqual([
    picture(`
      . 🌱 .
      🌱 🌈 🌻`),
    picture(`
      . 🍇 .
      🍇 . 🌻`),
  ]);
  expect([after, score]).toEqual([steps.at(-1), 14]);
});

test('a bent line is no match for the longer rule', () => {
  const board = '🔥 🌱';
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: 1, y: 1 });
  expect(steps).toEqual(['🔥 🌻']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('one cloud waters every sapling beside it', () => {
  const board = picture(`
    . 🌱 .
    🌱 . 🌱
    . 🌱 .`);
  const { steps, after, score } = place(WEATHER, board, { tile: '🌧️', x: 1, y: 1 });
  expect(steps).toEqual([
    picture(`
      . 🌻 .
      🌻 . 🌻
      . 🌻 .`),
  ]);
  expect([after, score]).toEqual([steps.at(-1), 4]);
});

test('nothing matches', () => {
  const board = '🌻';
  const { steps, after, score } = place(WEATHER, board, { tile: '🔥', x: 0, y: 1 });
  expect(steps).toEqual([]);
  expect([after, score]).toEqual([
    picture(`
      🌻
      🔥`),
    0,
  ]);
});

test('a variable twice means the same tile, and the pair counts once', () => {
  const board = '🍇 🌻';
  const { steps, after, score } = place('🟥 🟥 -> . . +1', board, { tile: '🌻', x: 2, y: 0 });
  expect(steps).toEqual(['🍇']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('the board may end empty', () => {
  const board = '🌻';
  const { steps, after, score } = place('🟥 🟥 -> . . +1', board, { tile: '🌻', x: 1, y: 0 });
  expect(steps).toEqual(['']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('wind carries a tile across once, and not back', () => {
  const board = '🍇';
  const { steps, after, score } = place('🟥 🌪️ . -> . 🌪️ 🟥', board, { tile: '🌪️', x: 1, y: 0 });
  expect(steps).toEqual(['🌪️ 🍇']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('wind does not blow back after another rule has fired', () => {
  const board = '🍇 . . 🐛';
  const { steps, after, score } = place('🟥 🌪️ . -> . 🌪️ 🟥\n🍇 🐛 -> 🍇 🦋', board, {
    tile: '🌪️',
    x: 1,
    y: 0,
  });
  expect(steps).toEqual(['🌪️ 🍇 🐛', '🌪️ 🍇 🦋']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('wind stays still when a tile is placed elsewhere', () => {
  const board = '🌪️ 🍇';
  const { steps, after, score } = place('🟥 🌪️ . -> . 🌪️ 🟥 +1', board, { tile: '🌻', x: 2, y: 0 });
  expect(steps).toEqual([]);
  expect([after, score]).toEqual(['🌪️ 🍇 🌻', 0]);
});

test('two rules that undo each other stop before the board repeats', () => {
  const board = '🧊';
  const { steps, after, score } = place('🔥 🧊 -> 🔥 💧 +1\n🔥 💧 -> 🔥 🧊 +1', board, {
    tile: '🔥',
    x: 1,
    y: 0,
  });
  expect(steps).toEqual(['💧 🔥']);
  expect([after, score]).toEqual([steps.at(-1), 1]);
});

test('two variables swap, once', () => {
  const board = '🍇 . 🌻';
  const { steps, after, score } = place('🟥 🔄 🟨 -> 🟨 🔄 🟥', board, { tile: '🔄', x: 1, y: 0 });
  expect(steps).toEqual(['🌻 🔄 🍇']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('where two matches disagree on a cell, the first in reading order fires', () => {
  const board = '🐔 . 🦆';
  const { steps, after, score } = place('🟥 🥚 -> . 🟥', board, { tile: '🥚', x: 1, y: 0 });
  expect(steps).toEqual(['🐔 🦆']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('from one root, down comes before left', () => {
  const board = picture(`
    🐔 .
    . 🦆`);
  const { steps, after, score } = place('🥚 🟥 -> 🟥 .', board, { tile: '🥚', x: 1, y: 0 });
  expect(steps).toEqual(['🐔 🦆']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('a rule with a direction fires only that way', () => {
  const board = picture(`
    🌱
    .
    🌱`);
  const { steps, after, score } = place('down 🌧️ 🌱 -> . 🌻', board, { tile: '🌧️', x: 0, y: 1 });
  expect(steps).toEqual([
    picture(`
      🌱
      .
      🌻`),
  ]);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});

test('a pattern may begin with an empty cell', () => {
  const board = '🐌';
  const { steps, after, score } = place('right . 🐌 🍃 -> 🐚 . 🐌', board, {
    tile: '🍃',
    x: 1,
    y: 0,
  });
  expect(steps).toEqual(['🐚 . 🐌']);
  expect([after, score]).toEqual([steps.at(-1), 0]);
});
