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
import { createStore, type StoreApi } from 'zustand/vanilla';
import {
  listenTo,
  useSelector,
  VECTORS,
  type Animate,
  type GameSession,
  type Timing,
} from '../../kit/index.ts';
import { effectsOf, mergingPaths, pathsOf, type Path } from './effects.ts';
import { Tile } from './tiles.tsx';

/** In cells. The style sheet insets a tile by 5%. */
export const TILE_WIDTH = 0.9;
/** The distance between cells, as a percentage of a tile. */
const CELL_STEP = 100 / TILE_WIDTH;
const SLIDE: Track['timing'] = {
  duration: delays.slide,
  ease: [0.25, 0.5, 0.35, 1],
  times: [0, 1],
};
const AFTER_SLIDE = { delay: delays.slide, duration: delays.merge };
const SLIDE_AND_POP = { ...SLIDE, duration: delays.slide * 1.5, times: [0, 0.6, 1] };

/** How far a tile is from its cell, in cells, and its scale. */
export type Pose = [x: number, y: number, scale: number];

const AT_REST: Pose = [0, 0, 1];
const GONE: Pose = [0, 0, 0];
const GROW = [GONE, AT_REST];

const popped = (value: number): Pose => [0, 0, Math.min(1.1 + Math.log2(value) * 0.015, 1.28)];

function startOf({ from, to }: Omit<Path, 'value'>, size: number): Pose {
  return [(from % size) - (to % size), Math.floor(from / size) - Math.floor(to / size), 1];
}

/** How one tile comes to its cell. One that stays has a single pose. */
export interface Track {
  cell: number;
  value: number;
  poses: Pose[];
  timing: { duration: number; ease: [number, number, number, number]; times: number[] };
}

/**
 * Every tile's part in a hurried move. The next move would cut a pop off before its peak, so the
 * phases overlap: a merged tile pops as it slides in, and the new tile grows meanwhile.
 */
export function hurriedTracks({ size }: State, effects: readonly Effect[]): Track[] {
  const tracks = new Map<number, Track>();
  for (const { cell, value } of effectsOf(effects, 'spawn')) {
    tracks.set(cell, { cell, value, poses: GROW, timing: SLIDE });
  }
  for (const path of pathsOf(effects)) {
    const { from, to: cell } = path;
    const start = from === cell ? [] : [startOf(path, size)];
    // The second tile to reach a cell merges with the first.
    const isMerge = tracks.has(cell);
    const value = path.value * (isMerge ? 2 : 1);
    const poses = [...start, ...(isMerge ? [popped(value)] : []), AT_REST];
    tracks.set(cell, { cell, value, poses, timing: isMerge ? SLIDE_AND_POP : SLIDE });
  }
  return [...tracks.values()];
}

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

  function pose(tile: HTMLElement | undefined, poses: Pose[], timing: Timing): void {
    const transform = poses.map(
      ([x, y, scale]) => `translate(${x * CELL_STEP}%, ${y * CELL_STEP}%) scale(${scale})`,
    );
    if (poses.length > 1) animate(tile, { transform }, timing);
  }

  function slide(tile: HTMLElement | undefined, path: Omit<Path, 'value'>): void {
    if (path.from !== path.to) pose(tile, [startOf(path, state.size), AT_REST], SLIDE);
  }

  function showMove(): void {
    const mergingTiles = board.querySelectorAll<HTMLElement>('.gh-2048-pairs .gh-2048-tile');
    const merging = mergingPaths(effects);
    for (const path of pathsOf(effects)) {
      slide(merging.includes(path) ? mergingTiles[merging.indexOf(path)] : tiles[path.to], path);
    }
    for (const { cell, value } of effectsOf(effects, 'merge')) {
      const poses = [GONE, AT_REST, popped(value), AT_REST];
      pose(tiles[cell], poses, { ...AFTER_SLIDE, times: [0, 0, 0.4, 1] });
    }
    for (const { cell } of effectsOf(effects, 'spawn')) pose(tiles[cell], GROW, AFTER_SLIDE);
  }

  function showUndo(undoneEffects: Effect[]): void {
    for (const { from, to } of pathsOf(undoneEffects)) slide(tiles[from], { from: to, to: from });
  }

  const lastUndone = undone.at(-1);
  if (cause === 'undo' && lastUndone) {
    showUndo(rules.play(state, lastUndone)?.effects ?? []);
  } else if (cause === 'start') {
    state.cells.forEach((value, cell) => {
      if (value > 0) pose(tiles[cell], GROW, { duration: delays.merge });
    });
  } else if (isHurried) {
    for (const { cell, poses, timing } of hurriedTracks(state, effects)) {
      pose(tiles[cell], poses, timing);
    }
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
/** Nobody keeps an even pace, so fast play ends only at a longer wait. */
const STILL_HURRIED_WITHIN = 220;

/** The game's controller. Animations and sounds are shorter while the player plays fast. */
export interface Pace {
  /** Whether the latest move came very soon after the one before. */
  isHurried: () => boolean;
  /** How many moves in a row have. */
  streak: () => number;
  /** While the canvas of fast play shows the moves, the cells that the elements keep under it. */
  covered: StoreApi<State['cells'] | null>;
  /** Starts the tracking, and returns a function that stops it. The board is the subscriber. */
  subscribe: (listener: () => void) => () => void;
}

export function trackPace({ actor, clock }: GameSession<typeof machine>): Pace {
  let last = { at: -Infinity, streak: 0 };
  const isInTime = (): boolean =>
    clock.now() - last.at < (last.streak > 0 ? STILL_HURRIED_WITHIN : HURRIED_WITHIN);
  return {
    isHurried: () => last.streak > 0,
    streak: () => last.streak,
    covered: createStore<State['cells'] | null>(() => null),
    subscribe(listener) {
      function update(): void {
        last = { at: clock.now(), streak: isInTime() ? last.streak + 1 : 0 };
        listener();
      }
      return listenTo(actor, {
        moved: update,
        replaced: update,
        // A key that moves nothing is no pause in fast play.
        refused() {
          if (last.streak > 0 && isInTime()) last.at = clock.now();
        },
      });
    },
  };
}
