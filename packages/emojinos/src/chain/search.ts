import { along, headingOf, rayOf, rootOfRay, type Board } from './board.ts';
import { WALL, type CompiledRule, type Condition, type Program } from './compile.ts';
import { hashHigh, hashLow, HashTable } from './hash.ts';

/** With more rules than this, it is faster to hash the rays and test equal ones only once. */
const MANY_RULES = 32;
/** Hashing stops once the distinct lines exceed half the rays by this many. */
const MANY_LINES = 200;

/** In place of a line, for a ray that passes no touched cell. */
const UNTOUCHED = -1;

/** A line is the cells along a ray, as far as patterns reach. Rays that are alike can share one. */
interface Rays {
  /** For each of the board's tiles, four indexes into `lines`: one for each heading. */
  lineOf: Int32Array;
  /** For each line, a ray that runs along it. */
  lines: number[];
  /** For each line, a bit for each place of the span that this chain has touched. */
  touched: number[];
}

/** Finds the rays that pass a touched cell, since only those can match. */
function raysOf({ cells, offsets, grid }: Board, { span, rules }: Program): Rays {
  const [first, last] = span;
  const lineOf = new Int32Array(4 * offsets.length);
  const lines: number[] = [];
  const touched: number[] = [];
  let known = rules.length > MANY_RULES ? new HashTable() : undefined;

  function isAlike(root: number, other: number, stride: number): boolean {
    for (let at = first; at <= last; at++) {
      if (cells[along(root, at, stride)] !== cells[along(other, at, stride)]) return false;
    }
    return true;
  }

  function lineFrom(root: number, heading: number, stride: number): number {
    // Every pattern covers its root, so with a touched root the rest is read only for the hash.
    let places = ((cells[root] ?? 0) & 1) << -first;
    const end = places !== 0 && !known ? first - 1 : last;
    let low = hashLow(1, heading);
    let high = hashHigh(1, heading);
    for (let at = first; at <= end; at++) {
      const cell = cells[along(root, at, stride)] ?? 0;
      places |= (cell & 1) << (at - first);
      low = hashLow(low, cell);
      high = hashHigh(high, cell);
    }
    if (places === 0) return UNTOUCHED;

    const line = known ? known.add(low, high) : lines.length;
    if (line === lines.length) {
      lines.push(rayOf(root, heading));
      touched.push(places);
    }
    return line;
  }

  for (let heading = 0; heading < 4; heading++) {
    const stride = grid.strideOf(heading);
    let line = UNTOUCHED;
    for (let index = 0; index < offsets.length; index++) {
      const root = offsets[index] ?? 0;
      // Among equal tiles, comparing with the previous ray is far cheaper than hashing.
      if (index === 0 || !isAlike(root, offsets[index - 1] ?? 0, stride)) {
        line = lineFrom(root, heading, stride);
        if (lines.length > MANY_LINES + (heading * offsets.length + index) / 2) known = undefined;
      }
      lineOf[4 * index + heading] = line;
    }
  }
  return { lineOf, lines, touched };
}

/** A set of lines, with a bit for each. */
type LineSet = Int32Array;

const has = (set: LineSet, line: number): boolean => ((set[line >> 5] ?? 0) & (1 << line)) !== 0;

function add(set: LineSet, line: number): void {
  set[line >> 5] = (set[line >> 5] ?? 0) | (1 << line);
}

/**
 * Keeps in `set` the lines that are in `other`, or with `invert` of -1, those that are not. Returns
 * whether any line is left.
 */
function intersect(set: LineSet, other: LineSet, invert: 0 | -1): boolean {
  let any = 0;
  for (let word = 0; word < set.length; word++) {
    any |= set[word] = (set[word] ?? 0) & ((other[word] ?? 0) ^ invert);
  }
  return any !== 0;
}

/**
 * Which lines meet which conditions, on the board before one step. Each condition is tested once,
 * however many rules have it, and a rule's results are ANDed 32 lines at a time.
 */
class ConditionCache {
  readonly #program: Program;
  readonly #board: Board;
  readonly #rays: Rays;
  readonly #words: number;
  readonly #known = new Map<Condition, LineSet>();
  readonly #columns = new Map<number, Uint16Array>();
  readonly #placesRead = new Set<number>();

  constructor(program: Program, board: Board, rays: Rays) {
    this.#program = program;
    this.#board = board;
    this.#rays = rays;
    this.#words = Math.ceil(rays.lines.length / 32);
  }

  /** Allocates an empty set. */
  newSet(): LineSet {
    return new Int32Array(this.#words);
  }

  /** Removes from `set` the lines that fail any condition. Returns whether some are left. */
  narrow(set: LineSet, conditions: readonly Condition[]): boolean {
    for (const condition of conditions) {
      const meeting = this.#known.get(condition) ?? this.#test(condition);
      if (!meeting || !intersect(set, meeting, 0)) return false;
    }
    return true;
  }

  #test(condition: Condition): LineSet | undefined {
    if (condition.kind === 'content') {
      if (!this.#placesRead.has(condition.at)) this.#readPlace(condition.at);
      return this.#known.get(condition);
    }
    const set = this.newSet();
    const { lines, touched } = this.#rays;
    if (condition.kind === 'direction') {
      const { headings, touching } = condition;
      for (let line = 0; line < lines.length; line++) {
        const isAllowed = headings & (1 << headingOf(lines[line] ?? 0));
        if (isAllowed && touching & (touched[line] ?? 0)) add(set, line);
      }
    } else {
      const ids = this.#column(condition.at);
      const others = condition.kind === 'same content' ? this.#column(condition.as) : undefined;
      for (let line = 0; line < lines.length; line++) {
        const id = ids[line] ?? 0;
        if (others ? id === others[line] : id > WALL) add(set, line);
      }
    }
    this.#known.set(condition, set);
    return set;
  }

  /** Tests, in one pass, every condition for a certain content at one place. */
  #readPlace(at: number): void {
    const conditions = this.#program.contents.get(at) ?? [];
    this.#placesRead.add(at);
    this.#column(at).forEach((id, line) => {
      const condition = conditions[id];
      if (!condition) return;
      let set = this.#known.get(condition);
      if (!set) this.#known.set(condition, (set = this.newSet()));
      add(set, line);
    });
  }

  /** What each line holds at one place. */
  #column(at: number): Uint16Array {
    let column = this.#columns.get(at);
    if (column) return column;
    const { cells, grid } = this.#board;
    const deltas = [0, 1, 2, 3].map((heading) => along(0, at, grid.strideOf(heading)));
    const { lines } = this.#rays;
    column = new Uint16Array(lines.length);
    for (let line = 0; line < column.length; line++) {
      const ray = lines[line] ?? 0;
      column[line] = (cells[rootOfRay(ray) + (deltas[headingOf(ray)] ?? 0)] ?? 0) >> 1;
    }
    this.#columns.set(at, column);
    return column;
  }
}

/**
 * Calls `take` with each rule that has matches, in written order, and returns its first result. A
 * match is a ray along which the rule fits, would change something, and covers a touched cell.
 */
export function search<T>(
  program: Program,
  board: Board,
  take: (rule: CompiledRule, matches: number[]) => T | undefined,
): T | undefined {
  const rays = raysOf(board, program);
  const cache = new ConditionCache(program, board, rays);
  const [fitting, unchanged] = [cache.newSet(), cache.newSet()];
  const isPresent = (id: number): boolean => board.counts[id] !== 0;

  for (const rule of program.rules) {
    if (!rule.needs.every(isPresent) || !cache.narrow(fitting.fill(-1), rule.fits)) continue;
    unchanged.set(fitting);
    const hasUnchanged = cache.narrow(unchanged, rule.changesNothing);
    if (hasUnchanged && !intersect(fitting, unchanged, -1)) continue;
    const taken = take(rule, raysOn(fitting, rays, board));
    if (taken) return taken;
  }
  return undefined;
}

function raysOn(set: LineSet, { lineOf }: Rays, { offsets }: Board): number[] {
  const chosen: number[] = [];
  for (let index = 0; index < lineOf.length; index++) {
    const line = lineOf[index] ?? 0;
    if (line !== UNTOUCHED && has(set, line)) {
      chosen.push(rayOf(offsets[index >> 2] ?? 0, index & 3));
    }
  }
  return chosen;
}
