import { WALL, type Demand, type Program } from './compile.ts';
import type { Field } from './field.ts';
import { along } from './grid.ts';
import { headingOf, rootOfRay, type Rays } from './rays.ts';

/** A set of lines, with a bit for each. */
export type LineSet = Int32Array;

export const has = (set: LineSet, line: number): boolean =>
  ((set[line >> 5] ?? 0) & (1 << line)) !== 0;

function add(set: LineSet, line: number): void {
  set[line >> 5] = (set[line >> 5] ?? 0) | (1 << line);
}

/**
 * Which lines meet which demands, on the board before one step. Each demand is tested once,
 * however many rules make it, and a rule's demands are then joined 32 lines at a time.
 */
export class Survey {
  readonly #program: Program;
  readonly #field: Field;
  readonly #rays: Rays;
  readonly #words: number;
  readonly #known = new Map<Demand, LineSet>();
  readonly #columns = new Map<number, Uint16Array>();
  readonly #placesRead = new Set<number>();

  constructor(program: Program, field: Field, rays: Rays) {
    this.#program = program;
    this.#field = field;
    this.#rays = rays;
    this.#words = Math.ceil(rays.lines.length / 32);
  }

  /** Room for a set of these lines. */
  newSet(): LineSet {
    return new Int32Array(this.#words);
  }

  /** Takes out of `set` the lines that fail any demand, and says whether some are left. */
  narrow(set: LineSet, demands: readonly Demand[]): boolean {
    for (const demand of demands) {
      const meeting = this.#known.get(demand) ?? this.#test(demand);
      if (!meeting) return false;
      let any = 0;
      for (let word = 0; word < set.length; word++) {
        any |= set[word] = (set[word] ?? 0) & (meeting[word] ?? 0);
      }
      if (any === 0) return false;
    }
    return true;
  }

  #test(demand: Demand): LineSet | undefined {
    if (demand.asks === 'content') {
      if (!this.#placesRead.has(demand.at)) this.#readPlace(demand.at);
      return this.#known.get(demand);
    }
    const set = this.newSet();
    const { lines, touched } = this.#rays;
    if (demand.asks === 'a way') {
      const { headings, touching } = demand;
      for (let line = 0; line < lines.length; line++) {
        const isAllowed = headings & (1 << headingOf(lines[line] ?? 0));
        if (isAllowed && touching & (touched[line] ?? 0)) add(set, line);
      }
    } else {
      const ids = this.#column(demand.at);
      const others = demand.asks === 'same content' ? this.#column(demand.as) : undefined;
      for (let line = 0; line < lines.length; line++) {
        const id = ids[line] ?? 0;
        if (others ? id === others[line] : id > WALL) add(set, line);
      }
    }
    this.#known.set(demand, set);
    return set;
  }

  /** Tests, in one pass, every demand for a certain content at one place. */
  #readPlace(at: number): void {
    const demands = this.#program.contents.get(at) ?? [];
    this.#placesRead.add(at);
    this.#column(at).forEach((id, line) => {
      const demand = demands[id];
      if (!demand) return;
      let set = this.#known.get(demand);
      if (!set) this.#known.set(demand, (set = this.newSet()));
      add(set, line);
    });
  }

  /** What each line holds at one place. */
  #column(at: number): Uint16Array {
    let column = this.#columns.get(at);
    if (column) return column;
    const { cells, grid } = this.#field;
    const offsets = [0, 1, 2, 3].map((heading) => along(0, at, grid.strideOf(heading)));
    const { lines } = this.#rays;
    column = new Uint16Array(lines.length);
    for (let line = 0; line < column.length; line++) {
      const ray = lines[line] ?? 0;
      column[line] = (cells[rootOfRay(ray) + (offsets[headingOf(ray)] ?? 0)] ?? 0) >> 1;
    }
    this.#columns.set(at, column);
    return column;
  }
}
