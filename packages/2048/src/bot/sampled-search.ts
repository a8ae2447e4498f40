// The search for boards that are lost by crowding. With several new tiles a move there are too many
// outcomes to list, so it samples them.
import { Random } from '@games/core/kit';
import { addTiles, DIRECTIONS } from '../rules.ts';
import { slide } from '../slide.ts';
import type { Direction } from '../types.ts';
import { rankOf, type Board } from './search.ts';

interface Sampling {
  /** How many outcomes are tried after the first slide, and after the second. */
  samples: readonly number[];
  /** The utility of a lost game. */
  loss: number;
}

const FOR_PLAY: Sampling = { samples: [6, 2], loss: -10_000 };
const FREE_CELL = 8;

/** Such a board is lost by crowding: it needs free cells, and neighbours that are close in value. */
function utilityOf(cells: readonly number[], size: number): number {
  const gap = (a: number, b = 0): number => b && Math.abs(rankOf(a) - rankOf(b));
  return cells.reduce((sum, value, at) => {
    if (value === 0) return sum + FREE_CELL;
    const right = (at + 1) % size === 0 ? 0 : cells[at + 1];
    return sum - gap(value, right) - gap(value, cells[at + size]);
  }, 0);
}

/** The utility of each of these legal slides. */
export function sampledSearch(
  { cells, size, spawns }: Board,
  directions: readonly Direction[],
  { samples: counts, loss } = FOR_PLAY,
): number[] {
  // Not the game's generator, which would tell the tiles to come.
  const random = Random.fromSeed(cells.join());

  function utilities(board: readonly number[], depth: number, ways = DIRECTIONS): number[] {
    return ways.map((direction) => {
      const slid = slide(board, size, direction)?.cells;
      if (!slid) return -Infinity;
      const samples = counts[depth];
      if (!samples) return utilityOf(slid, size);
      let sum = 0;
      for (let sample = 0; sample < samples; sample++) {
        const next = [...slid];
        addTiles(next, random, spawns);
        sum += Math.max(loss, ...utilities(next, depth + 1));
      }
      return sum / samples;
    });
  }

  return utilities(cells, 0, directions);
}
