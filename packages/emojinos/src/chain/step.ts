import { isVariable, type Rule } from '../language/rule.ts';
import type { Change } from '../types.ts';
import { along, headingOf, rootOfRay, type Board, type Writes } from './board.ts';
import type { CompiledRule } from './compile.ts';
import { hashHigh, hashLow, type HashTable } from './hash.ts';

/** A reusable cursor over one rule's matches. A step can have thousands, so none is allocated. */
export class Match {
  readonly length: number;
  readonly #rule: CompiledRule;
  readonly #board: Board;
  #start = 0;
  #stride = 0;

  constructor(rule: CompiledRule, board: Board) {
    this.length = rule.writes.length;
    this.#rule = rule;
    this.#board = board;
  }

  moveTo(ray: number): void {
    this.#stride = this.#board.grid.strideOf(headingOf(ray));
    this.#start = along(rootOfRay(ray), this.#rule.first, this.#stride);
  }

  get isAcross(): boolean {
    return Math.abs(this.#stride) === 1;
  }

  /** The offset that comes first in reading order. */
  get corner(): number {
    return this.#stride > 0 ? this.#start : this.offset(this.length - 1);
  }

  /** @param place An index into the pattern. */
  offset(place: number): number {
    return along(this.#start, place, this.#stride);
  }

  before(place: number): number {
    return this.#board.at(this.offset(place));
  }

  after(place: number): number {
    const write = this.#rule.writes[place] ?? 0;
    return write < 0 ? this.before(~write) : write;
  }

  /** A hash of the cells with their contents, the same from either end. */
  hash(when: 'before' | 'after'): [low: number, high: number] {
    const where = 2 * this.#board.keyOf(this.corner) + Number(this.isAcross);
    let low = hashLow(1, where);
    let high = hashHigh(1, where);
    for (let count = 0; count < this.length; count++) {
      const place = this.#stride > 0 ? count : this.length - 1 - count;
      const id = when === 'before' ? this.before(place) : this.after(place);
      low = hashLow(low, id);
      high = hashHigh(high, id);
    }
    return [low, high];
  }
}

/** One step: a rule, the matches that it takes, and every offset that they cover, changed or not. */
export interface RuleStep extends Writes {
  rule: CompiledRule;
  taken: number[];
}

// A scratch cell holds the tile id written there plus 1, and these flags if a taken match starts
// there. The limits on rules and boards keep every id below the lower flag.
const ACROSS = 0x4000;
const DOWNWARD = 0x8000;
const CONTENT = ACROSS - 1;

/**
 * Takes one rule's matches in order, as one set of writes. Returns `undefined` for none.
 *
 * @param replaced What this rule has replaced earlier in the chain.
 */
export function takeMatches(
  rule: CompiledRule,
  rays: number[],
  board: Board,
  replaced: HashTable | undefined,
): RuleStep | undefined {
  const { scratch } = board;
  const match = new Match(rule, board);
  const step: RuleStep = { rule, taken: [], offsets: [], ids: [] };

  for (const ray of rays) {
    match.moveTo(ray);
    // A match on the very cells of a taken one either disagrees with it, or is the same.
    const mark = match.isAcross ? ACROSS : DOWNWARD;
    if ((scratch[match.corner] ?? 0) & mark || disagrees(match, scratch)) continue;
    if (replaced?.has(...match.hash('after'))) continue;

    step.taken.push(ray);
    for (let place = 0; place < match.length; place++) {
      const offset = match.offset(place);
      if (scratch[offset] !== 0) continue;
      scratch[offset] = match.after(place) + 1;
      step.offsets.push(offset);
      step.ids.push(match.after(place));
    }
    scratch[match.corner] = (scratch[match.corner] ?? 0) | mark;
  }

  for (const offset of step.offsets) scratch[offset] = 0;
  return step.taken.length > 0 ? step : undefined;
}

function disagrees(match: Match, scratch: Uint16Array): boolean {
  for (let place = 0; place < match.length; place++) {
    const written = (scratch[match.offset(place)] ?? 0) & CONTENT;
    if (written !== 0 && written !== match.after(place) + 1) return true;
  }
  return false;
}

/** Flags in the scratch buffer, for the two ends of a move. */
const LEFT = 1;
const REACHED = 2;

/** Where a rule moves a variable's tile, as pairs of pattern indexes. A copy is not a move. */
function variableMovesOf({ pattern, result }: Rule): [from: number, to: number][] {
  const leaving = pattern.map((cell, place) =>
    isVariable(cell) && result[place] !== cell ? cell : '',
  );
  return result.flatMap((cell, to): [number, number][] => {
    const from = pattern[to] === cell ? -1 : leaving.indexOf(cell);
    if (from < 0) return [];
    leaving[from] = '';
    return [[from, to]];
  });
}

/** Lists what a step will do to each tile. Call it before the step is written to the board. */
export function changesOf(step: RuleStep, board: Board): Change[] {
  const { grid, scratch } = board;
  const changes = movesOf(step, board);

  for (let index = 0; index < step.offsets.length; index++) {
    const offset = step.offsets[index] ?? 0;
    const marks = scratch[offset] ?? 0;
    scratch[offset] = 0;
    const was = marks & LEFT ? 0 : board.at(offset);
    const now = marks & REACHED ? 0 : (step.ids[index] ?? 0);
    if (was === now) continue;

    const x = grid.xOf(offset);
    const y = grid.yOf(offset);
    if (was === 0) changes.push({ type: 'arrive', tile: board.nameOf(now), x, y });
    else if (now === 0) changes.push({ type: 'remove', tile: board.nameOf(was), x, y });
    else changes.push({ type: 'change', was: board.nameOf(was), tile: board.nameOf(now), x, y });
  }
  return changes;
}

function movesOf({ rule, taken }: RuleStep, board: Board): Change[] {
  const { grid, scratch } = board;
  const pairs = variableMovesOf(rule.rule);
  const match = new Match(rule, board);
  const moves: Change[] = [];

  for (const ray of pairs.length > 0 ? taken : []) {
    match.moveTo(ray);
    for (const pair of pairs) {
      const from = match.offset(pair[0]);
      const to = match.offset(pair[1]);
      if ((scratch[to] ?? 0) & REACHED) continue;
      scratch[from] = (scratch[from] ?? 0) | LEFT;
      scratch[to] = (scratch[to] ?? 0) | REACHED;
      const tile = board.nameOf(board.at(from));
      moves.push({ type: 'move', from: grid.cellOf(from), tile, x: grid.xOf(to), y: grid.yOf(to) });
    }
  }
  return moves;
}
