import { loadExpert } from '@games/2048/expert';
import { rules } from '@games/2048';
import { expect, test, vi } from 'vitest';
import { encode } from './encode.ts';
import { createLearner } from './learner.ts';
import { prune } from './prune.ts';
import { startTraining, trainOnce } from './training.ts';

const run = (training, count) => Array.from({ length: count }, () => trainOnce(training).moves);
const mean = (sums) => sums.reduce((all, sum) => all + sum) / sums.length;

test('a seed gives the same run, which learns, and whose weights the expert plays with', async () => {
  const [first, second] = [await createLearner(), await createLearner()];
  const training = startTraining(first, 'a');
  const early = run(training, 50);
  expect(run(startTraining(second, 'a'), 50)).toEqual(early);
  expect(mean(run(training, 500).slice(-50))).toBeGreaterThan(2 * mean(early));

  vi.stubGlobal('fetch', async () => new Response(encode(prune(first, 1e5, 8), 8)));
  const { bot } = await loadExpert({ url: new URL('https://example.test/w'), effort: 0.01 });
  let state = rules.start(rules.parseConfig({}), 'a');
  while (rules.status(state) === 'playing') state = rules.play(state, bot(state)).state;
  expect(Math.max(...state.cells)).toBeGreaterThanOrEqual(512);
});

test('pruning keeps the large weights that were used most, and every four-cell one', () => {
  const tables = {
    sixes: Float32Array.of(80, -80, 1, 8, 800, 80),
    fours: Float32Array.of(0, 1e9),
    errors: Float32Array.of(0, 1, 0, 100, 0, 1e9, 0, 1, 0, 0, 0, 50),
  };
  expect([...prune(tables, 2, 4)]).toEqual([
    [1, -20],
    [5, 20],
    [6, 0],
    [7, 32_767],
  ]);
});
