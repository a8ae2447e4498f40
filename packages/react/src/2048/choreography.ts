import { delays, rules, type Direction, type Effect } from '@games/2048';
import { VECTORS } from '../shared/input/direction.ts';
import { together } from '../shared/listeners.ts';
import type { Motion } from '../shared/motion/motion.ts';
import { effectsOf, landingOf, slideOf } from './moment.ts';
import type { Context2048 } from './session.ts';

/** The distance between cells, as a percentage of a tile. The style sheet insets a tile by 5%. */
const PITCH = 100 / 0.9;
const SLIDE = { duration: delays.slide, ease: [0.25, 0.5, 0.35, 1] } as const;
const LAND = { duration: delays.merge };

/** Plays the motion for one moment of the game. Gives a clean-up if that must end with it. */
export function choreograph(
  motion: Motion,
  grid: HTMLElement,
  context: Context2048,
): (() => void) | undefined {
  const tiles = grid.querySelectorAll<HTMLElement>('.gh-2048-tile');
  const { state, cause, undone } = context;

  function travel(effects: Effect[], way: 'out' | 'back'): () => void {
    const paths = effectsOf(effects, 'slide').flatMap((slide) => slide.paths);
    const moves = paths
      .filter(({ from, to }) => from !== to)
      .map(({ from, to }) => {
        const x = (to % state.size) - (from % state.size);
        const y = Math.floor(to / state.size) - Math.floor(from / state.size);
        const ends = ['0% 0%', `${x * PITCH}% ${y * PITCH}%`];
        return motion.play(
          tiles[from],
          { translate: way === 'out' ? ends : ends.reverse() },
          SLIDE,
        );
      });
    return together(...moves);
  }

  const slide = slideOf(context);
  if (slide) return travel([slide], 'out');

  const lastUndone = undone.at(-1);
  if (cause === 'undo' && lastUndone) {
    return travel(rules.play(state, lastUndone)?.effects ?? [], 'back');
  }

  // Pops and growth are left to finish, so that a tile can go on into the next slide.
  const landing = landingOf(context) ?? [];
  for (const { cell, value } of effectsOf(landing, 'merge')) {
    const swell = Math.min(1.1 + Math.log2(value) * 0.015, 1.28);
    motion.play(tiles[cell], { scale: [1, swell, 1] }, LAND);
  }
  const dealt =
    cause === 'start' ? state.cells.flatMap((value, cell) => (value ? [cell] : [])) : [];
  for (const cell of [...dealt, ...effectsOf(landing, 'spawn').map((spawn) => spawn.cell)]) {
    motion.play(tiles[cell], { scale: [0.2, 1] }, LAND);
  }
  return undefined;
}

/** Answers a slide that changes nothing: the board leans that way, and comes back. */
export function nudge(motion: Motion, grid: HTMLElement | null, direction: Direction): void {
  const [x, y] = VECTORS[direction];
  motion.play(
    grid,
    { translate: ['0% 0%', `${x * 1.4}% ${y * 1.4}%`, '0% 0%'] },
    { duration: 180 },
  );
}
