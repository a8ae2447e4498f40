const SLOT_BITS = 15;
const SLOTS = 1 << SLOT_BITS;

const slotOf = (top: number, bottom: number): number =>
  Math.imul(Math.imul(top, 0x9e3779b1) ^ (top >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - SLOT_BITS);

/** The worth of packed boards already searched, since many orders of play lead to the same one. */
export class Cache {
  readonly #boards = new Int32Array(2 * SLOTS);
  readonly #worths = new Float64Array(SLOTS);
  /** 0 marks a free slot. */
  readonly #depths = new Uint8Array(SLOTS);

  clear(): void {
    this.#depths.fill(0);
  }

  /** Gives NaN for a board not yet searched that deep: `undefined` would box every other answer. */
  get(top: number, bottom: number, depth: number): number {
    const slot = slotOf(top, bottom);
    const isKnown =
      (this.#depths[slot] ?? 0) >= depth &&
      this.#boards[2 * slot] === top &&
      this.#boards[2 * slot + 1] === bottom;
    return isKnown ? (this.#worths[slot] ?? NaN) : NaN;
  }

  set(top: number, bottom: number, depth: number, worth: number): void {
    const slot = slotOf(top, bottom);
    this.#boards[2 * slot] = top;
    this.#boards[2 * slot + 1] = bottom;
    this.#worths[slot] = worth;
    this.#depths[slot] = depth;
  }
}
