/** A generator at rest. It is plain JSON, so it can be part of a game's state. */
export type RandomState = readonly [number, number, number, number];

const TWO_TO_32 = 0x1_0000_0000;

/**
 * Chris Doty-Humphrey's Small Fast Chaotic generator (sfc32). It needs only 32-bit integer
 * operations, so every JavaScript engine gives the same numbers.
 *
 * Make one from a state, draw from it, and keep its new `state`: the old one is left as it was.
 */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #counter: number;

  constructor(state: RandomState) {
    this.#a = state[0];
    this.#b = state[1];
    this.#c = state[2];
    this.#counter = state[3];
  }

  static fromSeed(seed: string): Random {
    const random = new Random([0, 0, seed.length, 1]);
    for (let index = 0; index < seed.length; index++) {
      random.#a ^= seed.charCodeAt(index);
      random.#stir(4);
    }
    // Seeds often differ in their last character alone.
    random.#stir(16);
    return random;
  }

  get state(): RandomState {
    return [this.#a, this.#b, this.#c, this.#counter];
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor((this.#next() / TWO_TO_32) * bound);
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from.');
    return choices[this.below(choices.length)] as T;
  }

  #stir(rounds: number): void {
    for (let round = 0; round < rounds; round++) this.#next();
  }

  #next(): number {
    const output = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return output >>> 0;
  }
}
