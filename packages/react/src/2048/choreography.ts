import { delays, rules, type Direction, type Effect } from '@games/2048';
import { VECTORS } from '../shared/input/direction.ts';
import type { Animate } from '../shared/motion/motion.ts';
import { effectsOf, mergingPaths, pathsOf, type Path } from './effects.ts';
import type { Context2048 } from './session.ts';

/** The distance between cells, as a percentage of a tile. The style sheet insets a tile by 5%. */
const PITCH = 100 / 0.9;
const SLIDE = { duration: delays.slide, ease: [0.25, 0.5, 0.35, 1] } as const;
const AFTER_SLIDE = { delay: delays.slide, duration: delays.merge };
const GROW = { transform: ['scale(0)', 'scale(1)'] };

/**
 * Directs the motion that leads to the position on the board. A move is one scene, timed by the
 * machine's delays, so that the browser can play all of it without the main thread.
 */
export function choreograph(
  animate: Animate,
  board: HTMLElement,
  context: Context2048,
  isHurried: boolean,
): void {
  const { state, cause, effects, undone } = context;
  const tiles = board.querySelectorAll<HTMLElement>('.gh-2048-grid .gh-2048-tile');

  function slide(tile: HTMLElement | undefined, { from, to }: Omit<Path, 'value'>): void {
    if (from === to) return;
    const x = (from % state.size) - (to % state.size);
    const y = Math.floor(from / state.size) - Math.floor(to / state.size);
    animate(tile, { transform: [`translate(${x * PITCH}%, ${y * PITCH}%)`, 'none'] }, SLIDE);
  }

  function showMove(): void {
    const pairs = board.querySelectorAll<HTMLElement>('.gh-2048-pairs .gh-2048-tile');
    const merging = mergingPaths(effects);
    for (const path of pathsOf(effects)) {
      slide(merging.includes(path) ? pairs[merging.indexOf(path)] : tiles[path.to], path);
    }
    for (const { cell, value } of effectsOf(effects, 'merge')) {
      const swell = Math.min(1.1 + Math.log2(value) * 0.015, 1.28);
      const transform = ['scale(0)', 'scale(1)', `scale(${swell})`, 'scale(1)'];
      animate(tiles[cell], { transform }, { ...AFTER_SLIDE, times: [0, 0, 0.4, 1] });
    }
    for (const { cell } of effectsOf(effects, 'spawn')) animate(tiles[cell], GROW, AFTER_SLIDE);
  }

  // With no time for what follows a slide, the player is better served by seeing its result.
  function showHurriedMove(): void {
    const longestTo = new Map(pathsOf(effects).map((path) => [path.to, path]));
    for (const path of longestTo.values()) slide(tiles[path.to], path);
  }

  function showUndo(takenBack: Effect[]): void {
    for (const { from, to } of pathsOf(takenBack)) slide(tiles[from], { from: to, to: from });
  }

  const lastUndone = undone.at(-1);
  if (cause === 'undo' && lastUndone) {
    showUndo(rules.play(state, lastUndone)?.effects ?? []);
  } else if (cause === 'start') {
    state.cells.forEach((value, cell) => {
      if (value > 0) animate(tiles[cell], GROW, { duration: delays.merge });
    });
  } else if (isHurried) {
    showHurriedMove();
  } else {
    showMove();
  }
}

/** Answers a slide that changes nothing: the board leans that way, and comes back. */
export function nudge(animate: Animate, board: HTMLElement | null, direction: Direction): void {
  const [x, y] = VECTORS[direction];
  const transform = ['none', `translate(${x * 1.4}%, ${y * 1.4}%)`, 'none'];
  animate(board, { transform }, { duration: 180, times: [0, 0.35, 1] });
}
