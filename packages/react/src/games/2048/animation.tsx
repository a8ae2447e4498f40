import {
  delays,
  rules,
  type Direction,
  type Effect,
  type machine,
  type Move,
  type State,
} from '@games/2048';
import type { GameContext } from '@games/core';
import type { ReactElement } from 'react';
import { listenTo, useSelector, VECTORS, type Animate, type GameSession } from '../../kit/index.ts';
import { effectsOf, mergingPaths, pathsOf, type Path } from './effects.ts';
import { Tile } from './tiles.tsx';

/** The distance between cells, as a percentage of a tile. The style sheet insets a tile by 5%. */
const CELL_STEP = 100 / 0.9;
const SLIDE = { duration: delays.slide, ease: [0.25, 0.5, 0.35, 1] } as const;
const AFTER_SLIDE = { delay: delays.slide, duration: delays.merge };
const SLIDE_AND_POP = { ...SLIDE, duration: delays.slide * 1.5, times: [0, 0.6, 1] };
const GROW = { transform: ['scale(0)', 'scale(1)'] };

const popScale = (value: number): string =>
  `scale(${Math.min(1.1 + Math.log2(value) * 0.015, 1.28)})`;

/**
 * Animates the tiles into the position that is already rendered. All of a move's animations start at
 * once, offset by the machine's delays, so the browser plays them without the main thread.
 */
export function animateBoard(
  animate: Animate,
  board: HTMLElement,
  context: GameContext<State, Move, Effect>,
  isHurried: boolean,
): void {
  const { state, cause, effects, undone } = context;
  const tiles = board.querySelectorAll<HTMLElement>('.gh-2048-grid .gh-2048-tile');

  function offset({ from, to }: Omit<Path, 'value'>): string {
    const x = (from % state.size) - (to % state.size);
    const y = Math.floor(from / state.size) - Math.floor(to / state.size);
    return `translate(${x * CELL_STEP}%, ${y * CELL_STEP}%)`;
  }

  function slide(tile: HTMLElement | undefined, path: Omit<Path, 'value'>): void {
    if (path.from !== path.to) animate(tile, { transform: [offset(path), 'none'] }, SLIDE);
  }

  function showMove(): void {
    const mergingTiles = board.querySelectorAll<HTMLElement>('.gh-2048-pairs .gh-2048-tile');
    const merging = mergingPaths(effects);
    for (const path of pathsOf(effects)) {
      slide(merging.includes(path) ? mergingTiles[merging.indexOf(path)] : tiles[path.to], path);
    }
    for (const { cell, value } of effectsOf(effects, 'merge')) {
      const transform = ['scale(0)', 'scale(1)', popScale(value), 'scale(1)'];
      animate(tiles[cell], { transform }, { ...AFTER_SLIDE, times: [0, 0, 0.4, 1] });
    }
    for (const { cell } of effectsOf(effects, 'spawn')) animate(tiles[cell], GROW, AFTER_SLIDE);
  }

  // The next move would cut the pop off before its peak, so the phases overlap: a merged tile pops
  // as it slides in, and the new tile grows meanwhile.
  function showHurriedMove(): void {
    const merging = mergingPaths(effects);
    const longestTo = new Map(pathsOf(effects).map((path) => [path.to, path]));
    for (const path of longestTo.values()) {
      if (merging.includes(path)) {
        const transform = [
          `${offset(path)} scale(1)`,
          `translate(0%, 0%) ${popScale(path.value * 2)}`,
          'none',
        ];
        animate(tiles[path.to], { transform }, SLIDE_AND_POP);
      } else {
        slide(tiles[path.to], path);
      }
    }
    for (const { cell } of effectsOf(effects, 'spawn')) animate(tiles[cell], GROW, SLIDE);
  }

  function showUndo(undoneEffects: Effect[]): void {
    for (const { from, to } of pathsOf(undoneEffects)) slide(tiles[from], { from: to, to: from });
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

/** Feedback for a refused move: the board shifts that way and comes back. */
export function nudge(animate: Animate, board: HTMLElement | null, direction: Direction): void {
  const [x, y] = VECTORS[direction];
  const transform = ['none', `translate(${x * 1.4}%, ${y * 1.4}%)`, 'none'];
  animate(board, { transform }, { duration: 180, times: [0, 0.35, 1] });
}

/** The tiles that the current move merges, each rendered on the cell that it slides to. */
export function MergingTiles({
  session: { actor },
}: {
  session: GameSession<typeof machine>;
}): ReactElement {
  const size = useSelector(actor, ({ context }) => context.state.size);
  const effects = useSelector(actor, (snapshot) =>
    snapshot.matches('animating') ? snapshot.context.effects : undefined,
  );
  return (
    <div className="gh-2048-pairs" aria-hidden="true">
      {mergingPaths(effects ?? []).map(({ to, value }, index) => (
        <div key={index} style={{ left: `${to % size}em`, top: `${Math.floor(to / size)}em` }}>
          <Tile value={value} />
        </div>
      ))}
    </div>
  );
}

/** In milliseconds. At this pace the next move would cut a pop off before its peak. */
const HURRIED_WITHIN = 160;

/** The game's controller. Animations and sounds are shorter while the player plays fast. */
export interface Pace {
  /** Whether the latest move came very soon after the one before. */
  isHurried: () => boolean;
  /** Starts the tracking, and returns a function that stops it. The board is the subscriber. */
  subscribe: (listener: () => void) => () => void;
}

export function trackPace({ actor, clock }: GameSession<typeof machine>): Pace {
  let last = { at: -Infinity, isHurried: false };
  return {
    isHurried: () => last.isHurried,
    subscribe(listener) {
      function update(): void {
        last = { at: clock.now(), isHurried: clock.now() - last.at < HURRIED_WITHIN };
        listener();
      }
      return listenTo(actor, { moved: update, replaced: update });
    },
  };
}
