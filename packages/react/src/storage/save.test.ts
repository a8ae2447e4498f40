import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packPages, unpackPages } from './save.ts';

const throughStorage = (moves) => unpackPages(JSON.parse(JSON.stringify(packPages(moves))));

test('any moves read back, whatever their ticks and however many differ', () => {
  const move = fc.oneof(
    fc.constantFrom('left', 'swap'),
    fc.nat(3599).map((shoot) => ({ shoot })),
  );
  const waits = fc.array(fc.tuple(fc.nat(90), move), { maxLength: 700, size: 'max' });
  const property = fc.property(waits, (list) => {
    let tick = 0;
    const moves = list.map(([wait, played]) => [(tick += wait), played]);
    expect(throughStorage(moves)).toEqual(moves);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a full page is packed once, and again only if its moves are undone and replaced', () => {
  const moves = Array.from({ length: 256 }, () => [0, 'left']);
  expect(packPages([...moves, [0, 'up']])[0]).toBe(packPages(moves)[0]);
  const other = [...moves.slice(0, -1), [0, 'down']];
  expect(throughStorage(other)).toEqual(other);
});

test('a character that names no move is refused', () => {
  expect(() => unpackPages([{ kinds: [[0, 'up']], order: '07' }])).toThrow('Move 2 is unreadable');
});
