import { compile } from './compile.ts';

/** About how many moves the player is careful for, and then careless, in turn. 0 is always careful. */
type Spells = [careful: number, careless: number];

/** The exports of `assembly/learn.ts`. */
type Exports = Record<
  'SIXES' | 'FOURS' | 'TUPLES' | 'WEIGHTS' | 'ERRORS' | 'PATH',
  { value: number }
> & {
  memory: WebAssembly.Memory;
  play: (start: bigint, seed: number, ...spells: Spells) => number;
};

/** The network at full size. */
export interface Learner {
  readonly sixes: Float32Array;
  readonly fours: Float32Array;
  /** Two numbers for each of `sixes` and then of `fours`. The second grows with each use. */
  readonly errors: Float32Array;
  /** Gives every board this value. */
  startAt(value: number): void;
  /** Plays an episode and learns from it. The next call overwrites the afterstates returned. */
  play(start: bigint, seed: number, ...spells: Spells): BigUint64Array;
}

const PAGE = 0x10000;

export async function createLearner(): Promise<Learner> {
  const { instance } = await WebAssembly.instantiate(await compile('learn'));
  const { memory, play, SIXES, FOURS, TUPLES, WEIGHTS, ERRORS, PATH } = instance.exports as Exports;
  const count = SIXES.value + FOURS.value;
  memory.grow((ERRORS.value + 8 * count) / PAGE);
  const weights = new Float32Array(memory.buffer, WEIGHTS.value, count);
  const fours = weights.subarray(SIXES.value);
  return {
    sixes: weights.subarray(0, SIXES.value),
    fours,
    errors: new Float32Array(memory.buffer, ERRORS.value, 2 * count),
    startAt: (value) => fours.fill(value / TUPLES.value),
    play: (...episode) => new BigUint64Array(memory.buffer, PATH.value, play(...episode)),
  };
}
