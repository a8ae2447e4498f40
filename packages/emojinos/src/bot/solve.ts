import { EMPTY } from '../language/rule.ts';
import { MAX_SOLVER_WORK } from '../limits.ts';
import { promisingCells } from '../preview.ts';
import { openCells, playerOf, status, takeTurn } from '../turn.ts';
import type { Effect, Move, Placed, State } from '../types.ts';

/** Writes a puzzle's positions as a character for each cell and held tile. A search holds millions. */
export class Positions {
  readonly #start: State;
  readonly #width: number;
  readonly #cells: number;
  readonly #tiles = [EMPTY];
  readonly #codes = new Map<string, number>();

  constructor(start: State) {
    const { width = 0, height = 0 } = start.fence ?? {};
    this.#start = start;
    this.#width = width;
    this.#cells = width * height;
    // So a hand that is sorted by code is tried in the order that the player sees.
    for (const tile of playerOf(start).hand) if (tile !== null) this.#codeOf(tile);
  }

  /** The order of the hand, and the score, make no difference. */
  write(state: State): string {
    const codes = new Array<number>(this.#cells).fill(0);
    for (const { tile, x, y } of state.tiles) codes[y * this.#width + x] = this.#codeOf(tile);
    const hand = playerOf(state).hand.flatMap((tile) => (tile === null ? [] : this.#codeOf(tile)));
    return String.fromCharCode(...codes, ...hand.sort((a, b) => a - b));
  }

  read(position: string): State {
    const tileAt = (at: number): string => this.#tiles[position.charCodeAt(at)] ?? EMPTY;
    const tiles: Placed[] = [];
    for (let at = 0; at < this.#cells; at++) {
      const tile = tileAt(at);
      if (tile !== EMPTY)
        tiles.push({ tile, x: at % this.#width, y: Math.floor(at / this.#width) });
    }
    const hand = Array.from(position.slice(this.#cells), (_, slot) => tileAt(this.#cells + slot));
    return { ...this.#start, tiles, players: [{ hand, score: 0 }] };
  }

  #codeOf(tile: string): number {
    let code = this.#codes.get(tile);
    if (code === undefined) this.#codes.set(tile, (code = this.#tiles.push(tile) - 1));
    return code;
  }
}

export interface Outcome {
  move: Move;
  state: State;
  effects: Effect[];
}

/** Every move, with what comes of it. Most can fire no rule, and are played without a chain. */
export function outcomesOf(state: State): Outcome[] {
  const open = openCells(state);
  const { hand, score } = playerOf(state);
  const choices = [...new Set(hand)]
    .filter((tile) => tile !== null)
    .map((tile) => ({
      tile,
      promising: promisingCells(state, open, tile),
      players: [{ hand: hand.with(hand.indexOf(tile), null), score }],
    }));
  const outcomes: Outcome[] = [];
  for (const cell of open) {
    for (const { tile, promising, players } of choices) {
      const move = { tile, x: cell.x, y: cell.y };
      outcomes.push(
        promising.includes(cell)
          ? { move, ...takeTurn(state, move) }
          : {
              move,
              state: { ...state, tiles: [...state.tiles, move], players },
              effects: [{ type: 'place', player: 0, ...move }],
            },
      );
    }
  }
  return outcomes;
}

export interface Progress {
  /** The length of the solutions that are being looked for. There is no shorter one. */
  length: number;
  /** How many of those have been tried, from 0 to 1. */
  share: number;
  /** The placements and steps of chains so far. */
  work: number;
}

/** The moves that lead to a position, the latest first. */
type Path = { move: Move; before: Path } | undefined;

const movesOf = (path: Path): Move[] => (path ? [...movesOf(path.before), path.move] : []);

/**
 * Searches breadth first, and yields after each position. Returns a shortest solution, or
 * `undefined` if there is none.
 *
 * @param allows Filters moves by their effects.
 */
export function* search(
  start: State,
  allows: (effects: Effect[]) => boolean = () => true,
): Generator<Progress, Move[] | undefined> {
  if (status(start) !== 'playing') return status(start) === 'won' ? [] : undefined;
  const positions = new Positions(start);
  // Each move takes a tile from the hand, so no position comes again at another length.
  let reached = new Map<string, Path>([[positions.write(start), undefined]]);
  let work = 0;

  for (let length = 1; reached.size > 0; length++) {
    const next = new Map<string, Path>();
    let done = 0;
    for (const [position, before] of reached) {
      yield { length, share: done++ / reached.size, work };
      for (const { move, state, effects } of outcomesOf(positions.read(position))) {
        work += effects.length;
        if (!allows(effects)) continue;
        const outcome = status(state);
        if (outcome === 'won') return movesOf({ move, before });
        const key = outcome === 'playing' ? positions.write(state) : undefined;
        if (key !== undefined && !next.has(key)) next.set(key, { move, before });
      }
    }
    reached = next;
  }
  return undefined;
}

/** A shortest solution, or `undefined` if there is none or the search has reached its limit. */
export function solve(start: State, allows?: (effects: Effect[]) => boolean): Move[] | undefined {
  const steps = search(start, allows);
  let step = steps.next();
  while (!step.done && step.value.work <= MAX_SOLVER_WORK) step = steps.next();
  return step.done ? step.value : undefined;
}
