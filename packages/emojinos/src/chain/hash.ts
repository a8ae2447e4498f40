/** Mixes a number into the low half of a 64-bit hash. */
export function hashLow(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x21f0aaad);
  return product ^ (product >>> 15);
}

/** Mixes a number into the high half. */
export function hashHigh(hash: number, value: number): number {
  const product = Math.imul(hash + value + 1, 0x735a2d97);
  return product ^ (product >>> 13);
}

/** A slot is the two halves of a hash, and its number counted from 1. */
const SLOT = 3;

/**
 * An open-addressing table that numbers hashes in the order added. A chain can add millions, and a
 * `Map` would need a string for each.
 */
export class HashTable {
  size = 0;
  #slots = new Int32Array(4 * SLOT);

  has(low: number, high: number): boolean {
    return this.#slots[this.#find(low, high) + 2] !== 0;
  }

  /** Returns the hash's number, which is the old `size` if it is new. */
  add(low: number, high: number): number {
    if (this.size * 2 * SLOT >= this.#slots.length) this.#grow();
    const at = this.#find(low, high);
    if (this.#slots[at + 2] === 0) this.#put(at, low, high, ++this.size);
    return (this.#slots[at + 2] ?? 0) - 1;
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    let at = (low & (slots.length / SLOT - 1)) * SLOT;
    while (slots[at + 2] !== 0 && (slots[at] !== low || slots[at + 1] !== high)) {
      at = at + SLOT === slots.length ? 0 : at + SLOT;
    }
    return at;
  }

  #put(at: number, low: number, high: number, number: number): void {
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = number;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 8);
    for (let at = 0; at < old.length; at += SLOT) {
      const low = old[at] ?? 0;
      const high = old[at + 1] ?? 0;
      const number = old[at + 2] ?? 0;
      if (number !== 0) this.#put(this.#find(low, high), low, high, number);
    }
  }
}
