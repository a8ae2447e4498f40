import type { Compiled } from './compile.ts';
import type { Field } from './field.ts';
import { along } from './grid.ts';
import { stirHigh, stirLow } from './prints.ts';
import { headingOf, rootOfRay } from './rays.ts';

/** Reads one rule's matches, one at a time: a step can have thousands. */
export class Match {
  readonly length: number;
  readonly #rule: Compiled;
  readonly #field: Field;
  #start = 0;
  #stride = 0;

  constructor(rule: Compiled, field: Field) {
    this.length = rule.writes.length;
    this.#rule = rule;
    this.#field = field;
  }

  moveTo(ray: number): void {
    this.#stride = this.#field.grid.strideOf(headingOf(ray));
    this.#start = along(rootOfRay(ray), this.#rule.first, this.#stride);
  }

  get isAcross(): boolean {
    return Math.abs(this.#stride) === 1;
  }

  /** The spot that comes first in reading order. */
  get corner(): number {
    return this.#stride > 0 ? this.#start : this.spot(this.length - 1);
  }

  /** @param place An index into the pattern. */
  spot(place: number): number {
    return along(this.#start, place, this.#stride);
  }

  before(place: number): number {
    return this.#field.at(this.spot(place));
  }

  after(place: number): number {
    const write = this.#rule.writes[place] ?? 0;
    return write < 0 ? this.before(~write) : write;
  }

  /** A fingerprint of the cells with their contents, the same from either end. */
  print(when: 'before' | 'after'): [low: number, high: number] {
    const where = 2 * this.#field.keyOf(this.corner) + Number(this.isAcross);
    let low = stirLow(1, where);
    let high = stirHigh(1, where);
    for (let count = 0; count < this.length; count++) {
      const place = this.#stride > 0 ? count : this.length - 1 - count;
      const id = when === 'before' ? this.before(place) : this.after(place);
      low = stirLow(low, id);
      high = stirHigh(high, id);
    }
    return [low, high];
  }
}
