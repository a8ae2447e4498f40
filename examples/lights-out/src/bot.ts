import type { Evaluate } from '@games/core/review';
import { CELLS, pressed, SIZE, type Move, type State } from './rules.ts';

/** Whatever is pressed in the top row, each light that is left needs a press right under it. */
function fewestPresses(start: boolean[]): number {
  const counts = Array.from({ length: 1 << SIZE }, (_, topRow) => {
    let [lights, count] = [start, 0];
    for (const cell of CELLS) {
      const isNeeded = cell < SIZE ? topRow & (1 << cell) : lights[cell - SIZE];
      if (isNeeded) [lights, count] = [pressed(lights, cell), count + 1];
    }
    return lights.includes(true) ? CELLS.length : count;
  });
  return Math.min(...counts);
}

/** A move is worth minus the presses that are still needed after it. */
export const evaluate: Evaluate<State, Move> = ({ lights }) =>
  CELLS.map((move) => ({ move, value: -fewestPresses(pressed(lights, move)) }));
