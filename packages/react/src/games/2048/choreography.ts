import { delays, rules, type Direction, type Effect } from '@games/2048';
import { VECTORS, type Animate } from '../../kit/index.ts';
import { effectsOf, mergingPaths, pathsOf, type Path } from './effects.ts';
import type { Context2048 } from './session.ts';

/** The distance between cells, as a percentage of a tile. The style sheet insets a tile by 5%. */
const PITCH = 100 / 0.9;
const SLIDE = { duration: delays.slide, ease: [0.25, 0.5, 0.35, 1] } as const;
const AFTER_SLIDE = { delay: delays.slide, duration: delays.merge };
const SLIDE_AND_POP = { ...SLIDE, duration: delays.slide * 1.5, times: [0, 0.6, 1] };
const GROW = { transform: ['scale(0)', 'scale(1)'] };

const swell = (value: number): string => `scale(${Math.min(1.1 + Math.log2(value) * 0.015, 1.28)})`;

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

  function offset({ from, to }: Omit<Path, 'value'>): string {
    const x = (from % state.size) - (to % state.size);
    const y = Math.floor(from / state.size) - Math.floor(to / state.size);
    return `translate(${x * PITCH}%, ${y * PITCH}%)`;
  }

  function slide(tile: HTMLElement | undefined, path: Omit<Path, 'value'>): void {
    if (path.from !== path.to) animate(tile, { transform: [offset(path), 'none'] }, SLIDE);
  }

  function showMove(): void {
    const pairs = board.querySelectorAll<HTMLElement>('.gh-2048-pairs .gh-2048-tile');
    const merging = mergingPaths(effects);
    for (const path of pathsOf(effects)) {
      slide(merging.includes(path) ? pairs[merging.indexOf(path)] : tiles[path.to], path);
    }
    for (const { cell, value } of effectsOf(effects, 'merge')) {
      const transform = ['scale(0)', 'scale(1)', swell(value), 'scale(1)'];
      animate(tiles[cell], { transform }, { ...AFTER_SLIDE, times: [0, 0, 0.4, 1] });
    }
    for (const { cell } of effectsOf(effects, 'spawn')) animate(tiles[cell], GROW, AFTER_SLIDE);
  }

  // There will be no time after the slide, so the pop and the growth happen within it.
  function showHurriedMove(): void {
    const merging = mergingPaths(effects);
    const longestTo = new Map(pathsOf(effects).map((path) => [path.to, path]));
    for (const path of longestTo.values()) {
      if (merging.includes(path)) {
        const transform = [
          `${offset(path)} scale(1)`,
          `translate(0%, 0%) ${swell(path.value * 2)}`,
          'none',
        ];
        animate(tiles[path.to], { transform }, SLIDE_AND_POP);
      } else {
        slide(tiles[path.to], path);
      }
    }
    for (const { cell } of effectsOf(effects, 'spawn')) animate(tiles[cell], GROW, SLIDE);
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
