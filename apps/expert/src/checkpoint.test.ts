import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { load, save } from './checkpoint.ts';

const tablesOf = (value) => ({
  sixes: new Float32Array(8).fill(value),
  fours: new Float32Array(2).fill(2 * value),
  errors: new Float32Array(20).fill(3 * value),
});

test('a run comes back whole, and a damaged file is refused', () => {
  const folder = mkdtempSync(join(tmpdir(), 'game-hub-expert-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'run');
  const progress = { seed: 'a', episodes: 3, moves: 9, starts: [[1n], [2n ** 63n]] };
  const training = { progress, learner: tablesOf(0.1) };
  save(file, training);
  expect(load(file, tablesOf(0))).toEqual(training);

  writeFileSync(file, readFileSync(file).subarray(0, -1));
  expect(() => load(file, tablesOf(0))).toThrow('is cut short');
  writeFileSync(file, 'Some other file');
  expect(() => load(file, tablesOf(0))).toThrow('is not a checkpoint of version 1');
});
