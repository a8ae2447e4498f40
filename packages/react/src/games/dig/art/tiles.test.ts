import { expect, test } from 'vitest';
import { outlineOf } from './tiles.tsx';

const cellsOf = (picture) =>
  picture
    .split(' ')
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === '#' ? { x, y } : [])));

test.each([
  ['one tile', '#', [4]],
  ['a bar', '###', [4]],
  ['a bend', '#. ##', [6]],
  ['a ring', '### #.# ###', [4, 4]],
  ['a ring that closes only at a corner', '##. #.# ###', [10]],
])('%s has a loop for each edge, with its corners', (_, picture, corners) => {
  const loops = outlineOf(cellsOf(picture)).split('Z').slice(0, -1);
  expect(loops.map((loop) => loop.split('Q').length - 1)).toEqual(corners);
});
