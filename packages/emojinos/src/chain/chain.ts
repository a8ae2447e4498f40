// The chain engine. Players write and share rules, so it must stay fast with 500 of any kind.
//
// board.ts copies the tiles into a dense grid of numbers, and compile.ts turns each rule into a
// list of conditions, such as "🌱 in the next cell". In each step, search.ts tests every distinct
// condition once, on all the lines that pass a touched cell, and keeps the result as a bit set.
// Matching a rule is then a few ANDs. step.ts turns the matches into writes.
//
// reference.test.ts checks all this against a naive implementation of docs/emojinos-rules.md.
import { MAX_STEPS, MAX_TILES } from '../limits.ts';
import type { Halt, Placed, Rewrite, State } from '../types.ts';
import { Board } from './board.ts';
import { compile, type Program } from './compile.ts';
import { HashTable } from './hash.ts';
import { search } from './search.ts';
import { changesOf, Match, takeMatches, type RuleStep } from './step.ts';

type Start = Pick<State, 'rules' | 'fence' | 'tiles'>;

/** A chain that is computed a step at a time. */
class Chain {
  readonly effects: (Rewrite | Halt)[] = [];
  readonly board: Board;
  readonly #program: Program;
  /** What each rule has replaced in this chain, by the rule's index. */
  readonly #replaced: (HashTable | undefined)[] = [];
  readonly #seen: Board['summary'][];
  #isOver = false;

  constructor({ rules, fence, tiles }: Start, placed: Placed) {
    this.#program = compile(rules);
    this.board = new Board(this.#program, fence, tiles, placed);
    this.#seen = [this.board.summary];
  }

  /** Fires the next rule. Returns whether another may follow. */
  advance(): boolean {
    this.#isOver ||= !this.#fire();
    return !this.#isOver;
  }

  #fire(): boolean {
    const { board, effects } = this;
    const step = search(this.#program, board, (rule, matches) =>
      takeMatches(rule, matches, board, this.#replaced[rule.index]),
    );
    if (!step) return false;

    const { rule, index, canPutBack } = step.rule;
    const place = effects.length + 1;
    const next = board.preview(step);
    const isSeen = this.#seen.some(({ low, high }) => low === next.low && high === next.high);
    const reason = haltReason(isSeen, place, next.count);
    if (reason) {
      effects.push({ type: 'halt', rule, index, reason });
      return false;
    }

    effects.push({
      type: 'rewrite',
      rule,
      index,
      matches: step.taken.length,
      cells: step.offsets.map((offset) => board.grid.cellOf(offset)),
      changes: changesOf(step, board),
      points: rule.points * step.taken.length * place,
    });
    if (canPutBack) remember(step, board, (this.#replaced[index] ??= new HashTable()));
    board.write(step, next);
    this.#seen.push(next);
    return true;
  }
}

// One chain can list 300,000 changes, so each game keeps only its latest. Its states share their rules.
const prepared = new WeakMap<Start['rules'], { start: Start; placed: Placed; chain: Chain }>();

function preparedChain({ rules, fence, tiles }: Start, { tile, x, y }: Placed): Chain | undefined {
  const known = prepared.get(rules);
  if (known?.start.tiles !== tiles || known.start.fence !== fence) return undefined;
  const { placed, chain } = known;
  return placed.tile === tile && placed.x === x && placed.y === y ? chain : undefined;
}

/** Steps times tiles. With few rules, a slice holds the longest chain of 49 tiles. */
const SLICE = 10_000;
/** Each so many rules make a step cost as much again, so at the limits a slice is two steps. */
const COSTLY_RULES = 200;

/** Computes the next slice of a chain, for `runChain` to go on from. Returns whether it is whole. */
export function prepareChain(start: Start, placed: Placed): boolean {
  const chain = preparedChain(start, placed) ?? new Chain(start, placed);
  prepared.set(start.rules, { start, placed, chain });
  const slice = SLICE / Math.ceil((start.rules.length + 1) / COSTLY_RULES);
  for (let work = 0; work < slice; work += chain.board.summary.count) {
    if (!chain.advance()) return true;
  }
  return false;
}

/**
 * Places a tile, and fires rules until none can, or until the chain loops or exceeds a limit.
 *
 * @param wanted How many steps to compute, for a caller that needs only the first few.
 */
export function runChain(
  start: Start,
  placed: Placed,
  wanted = Infinity,
): { tiles: Placed[]; effects: readonly (Rewrite | Halt)[] } {
  const known = wanted === Infinity ? preparedChain(start, placed) : undefined;
  const chain = known ?? new Chain(start, placed);
  while (chain.effects.length < wanted && chain.advance());
  return { tiles: chain.board.toTiles(), effects: chain.effects };
}

function remember({ rule, taken }: RuleStep, board: Board, replaced: HashTable): void {
  const match = new Match(rule, board);
  for (const ray of taken) {
    match.moveTo(ray);
    replaced.add(...match.hash('before'));
  }
}

function haltReason(isSeen: boolean, steps: number, tiles: number): Halt['reason'] | undefined {
  if (isSeen) return 'loop';
  if (tiles > MAX_TILES) return 'too-many-tiles';
  return steps > MAX_STEPS ? 'too-many-steps' : undefined;
}
