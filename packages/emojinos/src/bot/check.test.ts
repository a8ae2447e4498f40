import { Random } from '@games/core/kit';
import { expect, test } from 'vitest';
import { levels, rules } from '../index.ts';
import { checkPuzzle } from './index.ts';

const start = (board, puzzle) =>
  rules.start(rules.parseConfig({ board, puzzle: { rules: ['rain'], par: 1, ...puzzle } }), '');

function check(state, limit) {
  const steps = checkPuzzle(state, limit);
  const progress = [];
  let step = steps.next();
  for (; !step.done; step = steps.next()) progress.push(step.value);
  return { ...step.value, progress };
}

/** The fewest placements, by every sequence of moves through the public rules. */
function bruteForce(state) {
  if (rules.status(state) === 'won') return 0;
  return Math.min(
    ...rules.moves(state).map((move) => 1 + bruteForce(rules.play(state, move).state)),
  );
}

function randomPuzzle(random) {
  const some = (count, make) => Array.from({ length: count }, make);
  const from = (cells) => () => random.pick(cells);
  const TILES = ['🌱', '🌧️', '🌻'];
  function rule() {
    const rest = some(random.below(3), from([...TILES, '.', '🟥']));
    const pattern = rest.toSpliced(random.below(rest.length + 1), 0, random.pick([...TILES, '🟥']));
    const result = some(pattern.length, from([...TILES, '.', ...pattern]));
    return [random.pick(['', '', '', 'down', 'horizontal']), ...pattern, '->', ...result].join(' ');
  }
  const board = some(2 + random.below(2), () => some(3, from([...TILES, '.', '.', '.'])).join(' '));
  return start(board.join('\n'), {
    rules: some(1 + random.below(3), rule),
    hand: some(3, from(TILES)).join(''),
    make: '🌻'.repeat(1 + random.below(4)),
    clear: random.pick(['', '🌱', '🌧️']),
  });
}

test('the par is that of brute force, on puzzles with random rules', () => {
  const random = Random.fromSeed('check');
  const seen = new Set();
  for (let count = 0; count < 120; count++) {
    const state = randomPuzzle(random);
    const { type, par = { 'already-met': 0, 'no-solution': Infinity }[type] } = check(state);
    expect(par, rules.draw(state)).toBe(bruteForce(state));
    seen.add(par);
  }
  expect([...seen].sort()).toEqual([0, 1, 2, 3, Infinity]);
});

test('it warns of a puzzle that greedy play solves, and of no later level', () => {
  const easy = start('🌱 . . 🌱', { hand: '🌧️🌧️', make: '🌻🌻' });
  expect(check(easy)).toMatchObject({ type: 'proven', par: 2, isGreedy: true });
  for (const level of [6, 12, 15, 21]) {
    const { par } = levels[level - 1];
    const verdict = check(rules.start(rules.parseConfig({ level }), ''));
    expect(verdict).toMatchObject({ type: 'proven', par, isGreedy: false });
  }
});

test('past its limit it gives up, and says how far it came', () => {
  const hard = start('🌱 . . .\n. . . .\n. . . .', { hand: '🌧️🌱🐝🐇🪨', make: '🍇' });
  const { progress, ...verdict } = check(hard, 2000);
  expect(verdict).toEqual({ type: 'gave-up', limit: 2000, length: 4 });
  const way = progress.map(({ length, share }) => length + share);
  expect(way).toEqual([...new Set(way)].sort((a, b) => a - b));
  expect(progress.at(-1).work).toBeLessThanOrEqual(2000);
});

test('a full board or an empty hand has no solution', () => {
  expect(check(start('🌱', { hand: '🌧️', make: '🌻' })).type).toBe('no-solution');
  expect(check(start('🌱 .', { make: '🌻' })).type).toBe('no-solution');
});
