// Goes through a record, and compares each move with the best that the player had.
import { mismatch } from './read.ts';
import { parseRecord, playLegal, type GameRecord } from './record.ts';
import type { Rules } from './rules.ts';

/** A move and what it is worth, in a unit that stays the same through a game. Higher is better. */
export interface Evaluation<Move = unknown> {
  move: Move;
  value: number;
}

/** Values the legal moves by what the player sees. It gives none where a review has no say. */
export type Evaluate<State = unknown, Move = unknown> = (
  state: State,
) => readonly Evaluation<Move>[];

/** A move that was worth less than another. */
export interface Mistake<Move = unknown> {
  /** How many moves were played before it. */
  index: number;
  played: Evaluation<Move>;
  best: Evaluation<Move>;
  /** The difference between their values. */
  cost: number;
}

export interface Review<Move = unknown> {
  /** What each move has cost, as far as the review has come. */
  costs: number[];
  /**
   * 100 for the best move every time, and 0 for the worst. A move counts by how far apart those two
   * were. A game with no choice that mattered has none.
   */
  accuracy?: number;
  /** The mistakes that cost most, in the order of play. */
  moments: Mistake<Move>[];
}

/** Values that differ by less than this share differ only by rounding. */
const TOLERANCE = 1e-9;

const gapBetween = (high: number, low: number): number =>
  high - low > TOLERANCE * Math.abs(high) ? high - low : 0;

/** Is equal for equal moves, in whatever order they have their fields. */
const keyOf = (move: unknown): string =>
  JSON.stringify(move, (_, value: unknown) =>
    typeof value === 'object' && value !== null
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/** Reviews a game one move at a time, so that a caller can show progress, or stop. */
export class Reviewer<State = unknown, Move = unknown> {
  readonly #rules: Rules<State, Move>;
  readonly #evaluate: Evaluate<State, Move>;
  readonly #moves: GameRecord<Move>['moves'];
  readonly #costs: number[] = [];
  readonly #mistakes: Mistake<Move>[] = [];
  /** What the worst move would have cost, summed over the game. */
  #stakes = 0;
  #state: State;
  #ticks = 0;

  /** Throws `InputError` for a malformed record. */
  constructor(rules: Rules<State, Move>, record: unknown, evaluate: Evaluate<State, Move>) {
    const { config, seed, version, moves } = parseRecord(rules, record);
    this.#rules = rules;
    this.#evaluate = evaluate;
    this.#moves = moves;
    this.#state = rules.start(config, seed, version);
  }

  /** Judges the next move, and returns whether there was one. An illegal one throws `InputError`. */
  step(): boolean {
    const rules = this.#rules;
    const index = this.#costs.length;
    const entry = this.#moves[index];
    if (!entry) return false;
    const [tick, move] = entry;
    for (; rules.tick && this.#ticks < tick; this.#ticks++) {
      this.#state = rules.tick(this.#state).state;
    }
    const next = playLegal(rules, this.#state, move, index);
    this.#costs.push(this.#judge(index, move));
    this.#state = next;
    return true;
  }

  get review(): Review<Move> {
    const total = this.#mistakes.reduce((sum, { cost }) => sum + cost, 0);
    return {
      costs: [...this.#costs],
      ...(this.#stakes > 0 && { accuracy: 100 * (1 - total / this.#stakes) }),
      moments: chooseMoments(this.#mistakes),
    };
  }

  /** Returns the move's cost. */
  #judge(index: number, move: Move): number {
    const options = this.#evaluate(this.#state);
    const bad = options.find(({ value }) => !Number.isFinite(value));
    if (bad)
      throw mismatch(`The value of ${JSON.stringify(bad.move)}`, 'a finite number', bad.value);
    const key = keyOf(move);
    const played = options.find((option) => keyOf(option.move) === key);
    if (!played) return 0;

    const best = options.reduce((most, option) => (option.value > most.value ? option : most));
    const least = options.reduce((low, { value }) => Math.min(low, value), Infinity);
    const cost = gapBetween(best.value, played.value);
    this.#stakes += gapBetween(best.value, least);
    if (cost > 0) this.#mistakes.push({ index, played, best, cost });
    return cost;
  }
}

/** Reviews a whole game. Throws `InputError` at the first thing wrong in the record. */
export function review<State, Move>(
  rules: Rules<State, Move>,
  record: unknown,
  evaluate: Evaluate<State, Move>,
): Review<Move> {
  const reviewer = new Reviewer(rules, record, evaluate);
  while (reviewer.step());
  return reviewer.review;
}

const MOMENTS = { least: 3, most: 5 };
/** Past the least number, a moment must cost this share of the costliest. */
const NOTABLE = 0.15;
/** In moves: how long one slip lasts, and how long one chance can go on being missed. */
const SAME = { slip: 2, chance: 8 };
/** How many moments may show the same move played in place of the same other. */
const MOST_ALIKE = 2;

function isSameMistake(a: Mistake, b: Mistake): boolean {
  const apart = Math.abs(a.index - b.index);
  return apart <= SAME.slip || (apart <= SAME.chance && keyOf(a.best.move) === keyOf(b.best.move));
}

const kindOf = ({ played, best }: Mistake): string => keyOf([played.move, best.move]);

/** The costliest first. One that repeats another is taken only for want of any else. */
function chooseMoments<Move>(mistakes: readonly Mistake<Move>[]): Mistake<Move>[] {
  const ranked = mistakes.toSorted((a, b) => b.cost - a.cost);
  const notable = NOTABLE * (ranked[0]?.cost ?? 0);
  const chosen: Mistake<Move>[] = [];
  const isApart = (mistake: Mistake): boolean =>
    !chosen.some((other) => isSameMistake(mistake, other));
  const isFresh = (mistake: Mistake): boolean =>
    isApart(mistake) &&
    chosen.filter((other) => kindOf(other) === kindOf(mistake)).length < MOST_ALIKE;

  for (const mistake of ranked) {
    if (chosen.length >= (mistake.cost < notable ? MOMENTS.least : MOMENTS.most)) break;
    if (isFresh(mistake)) chosen.push(mistake);
  }
  for (const mistake of ranked) {
    if (chosen.length >= MOMENTS.least) break;
    if (isApart(mistake)) chosen.push(mistake);
  }
  return chosen.sort((a, b) => a.index - b.index);
}
