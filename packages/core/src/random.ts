/** A generator at rest. It is plain JSON, so it can be part of a game's state. */
export type RandomState = readonly [number, number, number, number];

const TWO_TO_32 = 0x1_0000_0000;
const ROUNDS_A_CHARACTER = 4;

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
    // Seeds often differ in their last character alone, so 16 more rounds follow it.
    random.#advance(ROUNDS_A_CHARACTER * seed.length + 16, seed);
    return random;
  }

  get state(): RandomState {
    return [this.#a, this.#b, this.#c, this.#counter];
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor((this.#advance(1) / TWO_TO_32) * bound);
  }

  pick<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new RangeError('There is nothing to pick from.');
    return choices[this.below(choices.length)] as T;
  }

  /**
   * Returns the last round's output. It works on local variables, since a browser allocates for each
   * 32-bit number in a field, and `text` may be a whole game's state.
   */
  #advance(rounds: number, text = ''): number {
    let a = this.#a;
    let b = this.#b;
    let c = this.#c;
    let output = 0;
    for (let round = 0; round < rounds; round++) {
      const index = round / ROUNDS_A_CHARACTER;
      if (round % ROUNDS_A_CHARACTER === 0 && index < text.length) a ^= text.charCodeAt(index);
      output = (a + b + this.#counter + round) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + output) | 0;
    }
    this.#a = a;
    this.#b = b;
    this.#c = c;
    this.#counter = (this.#counter + rounds) | 0;
    return output >>> 0;
  }
}
