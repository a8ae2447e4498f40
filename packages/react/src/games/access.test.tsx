import { describe, expect, test } from 'vitest';
import { GAMES, open } from '../testing/games.fixture.tsx';
import { MARBLE_COLOURS } from './bubble-jam/art/marbles.ts';
import { COLOURS } from './dig/art/tiles.tsx';

const WORDS = {
  2048: { board: /^Row 1: /, result: /^Moved left/ },
  dig: { board: /Depth 1: \w+, \w+/, result: /^Depth [2-9]/ },
  'bubble-jam': { board: /^Loaded \w+, then \w+\. .*(front|track)/, result: /^(Missed|No pop)/ },
  emojinos: { board: /^Row \d: .* in column \d/, result: /^Placed / },
};

describe.each(GAMES)('$id: a screen reader', (entry) => {
  test('reads the board, and hears the same words twice as two readings', () => {
    const game = open(entry);
    const [first, second] = [1, 2].map(() => {
      game.tap({ key: 'b', code: 'KeyB' });
      return game.said();
    });
    expect(first).toMatch(WORDS[entry.id].board);
    expect(second).not.toBe(first);
    expect(second.trim()).toBe(first.trim());
  });

  test('hears the result of a move', () => {
    const game = open(entry);
    game.move();
    game.settle();
    expect(game.said()).toMatch(WORDS[entry.id].result);
  });
});

test.each([
  ['dig', COLOURS],
  ['bubble-jam', MARBLE_COLOURS],
])('%s: each colour has a mark of its own', (_, colours) => {
  const marks = Object.values(colours).map(({ mark }) => mark);
  expect(new Set(marks.filter(Boolean)).size).toBe(marks.length);
});
