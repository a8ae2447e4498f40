import { mismatch } from '@games/core/kit';
import { gapBetween } from './chain.ts';
import { COLOURS, SPAN } from './field.ts';
import type { Colour, Lane } from './types.ts';

/** `.` is a gap as wide as a bubble. */
export type Cell = Colour | '.';

const LANE_BREAK = '|';

const isColour = (word: string): word is Colour => COLOURS.includes(word as Colour);

const wordsOf = (text: string): string[] => text.split(/\s+/).filter((word) => word !== '');

export function readAmmo(text: string): Colour[] {
  // Spaces between the colours may be left out.
  return Array.from(wordsOf(text).join(''), (word, index) => {
    if (isColour(word)) return word;
    throw mismatch(`config.ammo, colour ${index + 1},`, `one of ${COLOURS.join(' ')}`, word);
  });
}

/** The cells of each lane, with no gap at either end. */
export function readLanes(text: string): Cell[][] {
  let count = 0;
  return text.split(LANE_BREAK).map((row) => {
    const cells = wordsOf(row).map((word) => {
      count++;
      if (word === '.' || isColour(word)) return word;
      throw mismatch(
        `config.board, cell ${count},`,
        `"." or one of ${COLOURS.join(' ')}, with spaces between cells`,
        word,
      );
    });
    return cells.slice(Math.max(cells.findIndex(isColour), 0), cells.findLastIndex(isColour) + 1);
  });
}

export function writeLanes(lanes: Cell[][]): string {
  const last = lanes.findLastIndex((cells) => cells.length > 0);
  return lanes
    .slice(0, last + 1)
    .flatMap((cells, index) => (index > 0 ? [LANE_BREAK, ...cells] : cells))
    .join(' ');
}

export function cellsOf({ bubbles }: Lane): Cell[] {
  return bubbles.flatMap((bubble, index) => {
    const gap = index > 0 ? gapBetween(bubbles[index - 1], bubble) : 0;
    const dots = gap > 0 ? Math.max(Math.round(gap / SPAN), 1) : 0;
    return [...Array<Cell>(dots).fill('.'), bubble.colour];
  });
}
