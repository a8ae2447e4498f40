import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isVariable } from '../language/rule.ts';
import { positionOf } from '../position.ts';
import { rules } from '../rules.ts';
import { place } from './chain.fixture.ts';

const WAYS = [
  [1, 0, ['right', 'horizontal']],
  [0, 1, ['down', 'vertical']],
  [-1, 0, ['left', 'horizontal']],
  [0, -1, ['up', 'vertical']],
];

const tilesOf = (board) =>
  Object.entries(board)
    .filter(([, tile]) => tile !== '.')
    .map(([key, tile]) => ({ tile, x: Number(key.split(' ')[0]), y: Number(key.split(' ')[1]) }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
const named = (cells) => Object.entries(cells).sort().join();

function* matchesOf({ direction, pattern, result }, board) {
  const root = pattern.findIndex((cell) => cell !== '.');
  for (const { x, y } of tilesOf(board)) {
    for (const [dx, dy, directions] of WAYS) {
      if (direction && !directions.includes(direction)) continue;
      const keys = pattern.map((_, at) => `${x + (at - root) * dx} ${y + (at - root) * dy}`);
      const found = keys.map((key) => board[key] ?? '.');
      const valueOf = (cell) => (isVariable(cell) ? found[pattern.indexOf(cell)] : cell);
      const fits = (cell, at) =>
        valueOf(cell) === found[at] && (cell === '.') === (found[at] === '.');
      const on = (cells) => Object.fromEntries(keys.map((key, at) => [key, cells[at]]));
      if (pattern.every(fits)) yield { keys, before: on(found), after: on(result.map(valueOf)) };
    }
  }
}

/** The manual's sentences, one by one, with no thought for speed. */
function slowChain({ rules: list, tiles }, move, maxSteps) {
  let board = Object.fromEntries([...tiles, move].map(({ tile, x, y }) => [`${x} ${y}`, tile]));
  const touched = new Set([`${move.x} ${move.y}`]);
  const replaced = list.map(() => new Set());
  const seen = [JSON.stringify(tilesOf(board))];
  const steps = [];

  function take(rule, index) {
    const taken = [];
    for (const match of matchesOf(rule, board)) {
      const { keys, before, after } = match;
      const clashes = (other) =>
        named(other.after) === named(after) ||
        keys.some((key) => (other.after[key] ?? after[key]) !== after[key]);
      const counts = named(before) !== named(after) && keys.some((key) => touched.has(key));
      if (counts && !replaced[index].has(named(after)) && !taken.some(clashes)) taken.push(match);
    }
    return taken;
  }

  while (steps.length < maxSteps) {
    const index = list.findIndex((rule, at) => take(rule, at).length > 0);
    if (index < 0) break;
    const taken = take(list[index], index);
    const next = Object.assign({}, board, ...taken.map(({ after }) => after));
    if (seen.includes(JSON.stringify(tilesOf(next)))) break;
    seen.push(JSON.stringify(tilesOf(next)));
    for (const key in next) if (next[key] !== (board[key] ?? '.')) touched.add(key);
    for (const { before } of taken) replaced[index].add(named(before));
    board = next;
    steps.push([index, taken.length, rules.draw({ tiles: tilesOf(board) })]);
  }
  return steps;
}

const TILES = ['🌱', '🔥', '💧'];
const cells = (choices, length) =>
  fc.array(fc.constantFrom(...choices), { minLength: length, maxLength: length });
const rule = fc
  .integer({ min: 1, max: 4 })
  .chain((length) => cells([...TILES, '.', '🟥', '🟦'], length))
  .filter((pattern) => pattern.some((cell) => cell !== '.'))
  .chain((pattern) =>
    fc.tuple(
      fc.constantFrom('', '', '', 'up', 'left', 'horizontal'),
      fc.constant(pattern.join('')),
      cells([...TILES, '.', '.', ...pattern], pattern.length).map(
        (result) => `-> ${result.join('')}`,
      ),
    ),
  )
  .map((parts) => parts.join(' '));
const boards = fc.array(cells([...TILES, '.'], 4), { minLength: 3, maxLength: 3 });

test('the engine plays random rules as a plain reading of the manual does', () => {
  // Rules that never fire make the engine share work between rays that look alike.
  const padding = fc.constantFrom(0, 30).map((count) => Array(count).fill('🐌 -> 🐚'));
  const texts = fc.tuple(padding, fc.array(rule, { minLength: 4, maxLength: 7 }));
  let compared = 0;
  const property = fc.property(texts, boards, fc.nat(), (lines, rows, choice) => {
    const [text, board] = [lines.flat().join('\n'), rows.map((row) => row.join('')).join('\n')];
    const moves = rules.moves(rules.start(rules.parseConfig({ mode: 'sandbox', board }), ''));
    const move = { ...moves[choice % moves.length], tile: TILES[choice % 3] };
    const { start, state, effects, steps, after } = place(text, board, move);
    const told = steps.map((step, at) => [effects[at + 1].index, effects[at + 1].matches, step]);
    expect(told.slice(0, 8)).toEqual(slowChain(start, move, 8));
    expect(steps.at(-1) ?? after).toBe(after);
    steps.slice(0, 8).forEach((step, at) => {
      expect(rules.draw(positionOf({ before: start, state, effects, shown: at + 2 }))).toBe(step);
    });
    compared += Math.min(steps.length, 8);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(compared).toBeGreaterThan(300);
});
