/** A line of cells as tile numbers. A rule's root is always at `ROOT`. */
export type Line = Int32Array;
export const ROOT = 7;
export const LINE_LENGTH = 2 * ROOT + 1;

/** What a rule asks of one cell of a line: to hold that number, any tile, or what another does. */
export type Demand = { at: number } & ({ is: number | 'any tile' } | { sameAs: number });

/** As many rules as a number has bits. */
export const SIEVE_SIZE = 32;

interface CellTest {
  at: number;
  /** The rules that each content satisfies. The last entry stands for all higher numbers. */
  byContent: Int32Array;
}

/**
 * Tests a line against up to 32 rules at once, with a bit for each. The time that it takes does
 * not depend on how nearly each rule matches, so no rule text can make the search much slower.
 */
export class Sieve {
  readonly #cells: CellTest[];
  readonly #pairs: { a: number; b: number; rules: number }[] = [];

  constructor(rules: readonly Demand[][]) {
    const wants = new Map<number, (number | 'any tile' | undefined)[]>();
    rules.forEach((demands, bit) => {
      for (const demand of demands) {
        if ('sameAs' in demand) {
          this.#pair(demand.at, demand.sameAs).rules |= 1 << bit;
        } else {
          const list = wants.get(demand.at) ?? rules.map(() => undefined);
          wants.set(demand.at, list.with(bit, demand.is));
        }
      }
    });

    this.#cells = [...wants].map(([at, list]) => {
      const satisfiedBy = (id: number): number =>
        list.reduce<number>((bits, want, bit) => {
          const isMet = want === undefined || want === id || (want === 'any tile' && id !== 0);
          return isMet ? bits | (1 << bit) : bits;
        }, 0);
      const named = [0, ...list.filter((want) => typeof want === 'number')];
      const byContent = new Int32Array(Math.max(...named) + 2).fill(satisfiedBy(-1));
      for (const id of named) byContent[id] = satisfiedBy(id);
      return { at, byContent };
    });
  }

  /** Those of `rules` whose every demand the line that begins at `start` meets. */
  sift(lines: Line, start: number, rules: number): number {
    let left = rules;
    for (const { at, byContent } of this.#cells) {
      if (left === 0) return 0;
      left &= byContent[Math.min(lines[start + at] ?? 0, byContent.length - 1)] ?? 0;
    }
    for (const { a, b, rules: asking } of this.#pairs) {
      if (left === 0) return 0;
      if (lines[start + a] !== lines[start + b]) left &= ~asking;
    }
    return left;
  }

  #pair(a: number, b: number): { rules: number } {
    const known = this.#pairs.find((pair) => pair.a === a && pair.b === b);
    if (known) return known;
    const pair = { a, b, rules: 0 };
    this.#pairs.push(pair);
    return pair;
  }
}
