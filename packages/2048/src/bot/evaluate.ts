import type { Evaluation } from '@games/core/review';
import { DIRECTIONS, rules } from '../rules.ts';
import { slide } from '../slide.ts';
import type { Direction, Move, State } from '../types.ts';
import { GridSearch } from './grid-search.ts';
import { fitsPacked, PackedSearch } from './packed-search.ts';
import { sampledSearch } from './sampled-search.ts';
import { deepen, lineUtility, lossUtility, rankOf, type Board } from './search.ts';

/** The utility of each of these legal slides, where a move adds one tile. */
export function searchSlides(state: Board, directions: readonly Direction[]): number[] {
  const ranks = state.cells.map(rankOf);
  const search = fitsPacked(state) ? new PackedSearch(ranks) : new GridSearch(ranks, state.size);
  return deepen(search, directions);
}

/** One of a square's eight symmetries. Its bits mirror left and right, up and down, and transpose. */
type Symmetry = number;
const SYMMETRIES: Symmetry[] = [0, 1, 2, 3, 4, 5, 6, 7];

function turned(cells: readonly number[], size: number, symmetry: Symmetry): number[] {
  return cells.map((_, cell) => {
    const [column, row] = [cell % size, Math.floor(cell / size)];
    const [x, y] = symmetry & 4 ? [row, column] : [column, row];
    return cells[(symmetry & 2 ? size - 1 - y : y) * size + (symmetry & 1 ? size - 1 - x : x)] ?? 0;
  });
}

/** Where a slide goes on the turned board. `DIRECTIONS` has each beside its opposite. */
function turnedDirection(direction: Direction, symmetry: Symmetry): Direction {
  const index = DIRECTIONS.indexOf(direction);
  const mirrored = symmetry & (index < 2 ? 1 : 2) ? index ^ 1 : index;
  return DIRECTIONS[symmetry & 4 ? mirrored ^ 2 : mirrored] ?? direction;
}

function orderOf(cells: readonly number[], size: number): number {
  const ranks = Uint8Array.from(cells, rankOf);
  let utility = 0;
  for (let index = 0; index < size; index++) {
    const row = ranks.subarray(index * size, (index + 1) * size);
    utility += lineUtility(row) + lineUtility(row.map((_, y) => ranks[y * size + index] ?? 0));
  }
  return utility;
}

/**
 * The board as the search would have it. On a large board the search builds in the top left corner,
 * and a player may build in any. All eight views of a position come out as one board.
 */
function upright(cells: readonly number[], size: number): { cells: number[]; symmetry: Symmetry } {
  return SYMMETRIES.map((symmetry) => {
    const view = turned(cells, size, symmetry);
    return { cells: view, symmetry, order: orderOf(view, size), key: view.join() };
  }).reduce((best, view) =>
    view.order > best.order || (view.order === best.order && view.key > best.key) ? view : best,
  );
}

/** A review has more time than a hint, and must not blame a player for the luck of its samples. */
const SAMPLES = [16, 1];
/** For each cell: the sampled search's utility of a board that is full and jumbled. */
const JUMBLED = -6;

/**
 * Values each legal move from 0, for one that loses for certain, to 1. So `1 − played / best` reads
 * as the added risk of losing. It is exact for a loss within the search's reach on a full board, and
 * otherwise an estimate from how well the tiles are ordered. It reads only the board.
 */
export function evaluate(state: State): Evaluation<Move>[] {
  const moves = rules.moves(state);
  const directions = DIRECTIONS.filter((direction) => moves.includes(direction));
  if (directions.length === 0) return moves.map((move) => ({ move, value: 1 }));

  const { size, spawns } = state;
  const { cells, symmetry } = upright(state.cells, size);
  const view = { size, spawns, cells };
  const slides = DIRECTIONS.filter((direction) => slide(cells, size, direction));
  const loss = spawns ? JUMBLED * cells.length : lossUtility(cells.map(rankOf));
  const utilities = spawns
    ? sampledSearch(view, slides, { samples: SAMPLES, loss })
    : searchSlides(view, slides);

  // Slides that lead to mirror images are equal, whatever the search's samples and limits made of them.
  const results = slides.map((way) =>
    upright(slide(cells, size, way)?.cells ?? [], size).cells.join(),
  );
  const margins = results.map((result) =>
    Math.max(0, ...utilities.map((utility, at) => (results[at] === result ? utility - loss : 0))),
  );
  const best = Math.max(...margins);
  const outlook = Math.min(1, best / -loss);
  // Disorder is soon mended while there is room.
  const filled = cells.filter((value) => value > 0).length / cells.length;
  const crowding = filled * filled * filled;

  return directions.map((move) => {
    const margin = margins[slides.indexOf(turnedDirection(move, symmetry))] ?? 0;
    return { move, value: margin && (outlook * margin) / (margin + (best - margin) * crowding) };
  });
}
