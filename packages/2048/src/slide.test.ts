import fc from 'fast-check';
import { expect, test } from 'vitest';
import { position, withoutSpawn } from './position.fixture.ts';
import { rules } from './rules.ts';

/** Each line of a picture holds a row before the move, then the same row after it. */
function expectSlide(move, score, picture) {
  const side = (index) => picture.replaceAll(/^(.*)\|(.*)$/gm, `$${index}`);
  const step = rules.play(position(side(1)), move);
  expect(withoutSpawn(step)).toBe(rules.draw(position(side(2))));
  expect(rules.score(step.state)).toBe(score);
}

test('a merged tile does not merge again', () => {
  // prettier-ignore
  expectSlide('left', 4, `
    2 2 4 8  |  4 4 8 .
    . . . .  |  . . . .
    . . . .  |  . . . .
    . . . .  |  . . . .`);
});

test('four alike make two pairs', () => {
  // prettier-ignore
  expectSlide('left', 8, `
    2 2 2 2  |  4 4 . .
    . . . .  |  . . . .
    . . . .  |  . . . .
    . . . .  |  . . . .`);
});

test('of three alike, the pair nearest the wall merges', () => {
  // prettier-ignore
  expectSlide('right', 4, `
    2 2 2 .  |  . . 2 4
    . . . .  |  . . . .
    . . . .  |  . . . .
    . . . .  |  . . . .`);
});

test('tiles merge across a gap', () => {
  // prettier-ignore
  expectSlide('left', 8, `
    4 . . 4  |  8 . . .
    . . . .  |  . . . .
    . . . .  |  . . . .
    . . . .  |  . . . .`);
});

test('tiles do not merge through another', () => {
  // prettier-ignore
  expectSlide('left', 0, `
    4 2 . 4  |  4 2 4 .
    . . . .  |  . . . .
    . . . .  |  . . . .
    . . . .  |  . . . .`);
});

test('the bottom pair merges first going down', () => {
  // prettier-ignore
  expectSlide('down', 4, `
    2 . . .  |  . . . .
    2 . . .  |  2 . . .
    2 . . .  |  4 . . .
    4 . . .  |  4 . . .`);
});

test('a slide that changes nothing is no move', () => {
  const state = position(`
    2 4 8 16
    . . . .
    . . . .
    . . . .`);
  expect(rules.play(state, 'left')).toBeUndefined();
});

test('a full board with a pair plays on', () => {
  // prettier-ignore
  expectSlide('right', 16, `
    2 4 2 4  |  2 4 2 4
    4 2 4 2  |  4 2 4 2
    2 4 2 4  |  2 4 2 4
    4 2 8 8  |  . 4 2 16`);
});

test('five alike on a larger board', () => {
  // prettier-ignore
  expectSlide('up', 8, `
    2 . . . .  |  4 . . . .
    2 . . . .  |  4 . . . .
    2 . . . .  |  2 . . . .
    2 . . . .  |  . . . . .
    2 . . . .  |  . . . . .`);
});

test('the effects alone lead from one position to the next', () => {
  const boards = fc
    .integer({ min: 3, max: 8 })
    .chain((size) => {
      const length = { minLength: size, maxLength: size };
      return fc.array(fc.array(fc.constantFrom('.', '2', '2', '4', '8'), length), length);
    })
    .map((rows) => rows.map((row) => row.join(' ')).join('\n'))
    .filter((board) => /\d/.test(board));

  const property = fc.property(boards, (board) => {
    const state = position(board);
    for (const move of rules.moves(state)) {
      const step = rules.play(state, move);
      const [{ paths }, ...rest] = step.effects;
      const before = state.cells.map(() => 0);
      const after = state.cells.map(() => 0);
      for (const { from, to, value } of paths) {
        before[from] += value;
        after[to] += value;
      }
      const spawned = rest.pop();
      after[spawned.cell] += spawned.value;

      expect(before).toEqual(state.cells);
      expect(after).toEqual(step.state.cells);
      expect(rest).toHaveLength(paths.length - new Set(paths.map(({ to }) => to)).size);
      for (const { cell, value } of rest) expect(after[cell]).toBe(value);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
