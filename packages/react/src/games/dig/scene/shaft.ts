import { isCovered, ticks, type Cell, type Effect, type State } from '@games/dig';
import { clamp, easeIn, easeOut } from 'framer-motion/dom';
import {
  ellipse,
  memoize,
  numerals,
  placed,
  rectangle,
  TICK,
  type Drawing,
  type DrawList,
  type Point,
  type Shape,
  type Size,
} from '../../../kit/index.ts';
import { earthIn, type Extent } from '../art/earth.ts';
import type { Ground } from '../art/grounds.ts';
import {
  BLOCKER,
  COLOURS,
  inUnits,
  singleTile,
  UNIT,
  type ClusterCache,
  type ClusterDrawing,
} from '../art/tiles.tsx';
import { depthOf } from '../text.ts';

/** The part of the shaft that is in view, in cells, from its top left. */
export type View = Cell & Size;

/** In cells. The background is made in patches as they come into view, each small enough for a frame. */
const PATCH = { width: 14, height: 2, left: -5 };
const ORIGIN = { x: 0, y: 0 };

type Patches = (x: number, y: number, rows: number, columns: number) => Drawing;

const patches = new WeakMap<Ground, Patches>();

const patchesOf = (ground: Ground): Patches =>
  memoize(
    (x: number, y: number, rows: number, columns: number) =>
      earthIn([x * UNIT, y * UNIT, PATCH.width * UNIT, PATCH.height * UNIT], ground, {
        rows,
        columns,
      }),
    64,
  );

export function paintBackground(
  drawList: DrawList,
  view: View,
  ground: Ground,
  { rows, columns }: Extent,
): void {
  const { width, height, left } = PATCH;
  const patch = patches.get(ground) ?? patchesOf(ground);
  patches.set(ground, patch);
  const firstX = left + Math.floor((view.x - left) / width) * width;
  // The canvas is up to a pixel larger than the view.
  for (let y = Math.floor(view.y / height) * height; y < view.y + view.height + 0.1; y += height) {
    for (let x = firstX; x < view.x + view.width + 0.1; x += width) {
      drawList.draw(patch(x, y, rows, columns), ORIGIN);
    }
  }
}

/** Tiles that were just removed, and when they break, on the game's clock. */
export interface BrokenTiles {
  effect: Extract<Effect, { type: 'dig' | 'collect' | 'blast' }>;
  at: number;
}

/** In milliseconds. */
const CRUMBLE = { spread: 32, duration: 210, furthest: 8 };
const BURST = 320;
export const MAX_BREAK_DURATION = 600;
/** The nearest this many tiles of a cluster crumble. The rest are off screen or would not be noticed. */
const MAX_CRUMBS = 48;

/** Solid around a cluster that can be dug, and dotted around one that is covered. */
const OVERLAYS = {
  open: { fill: '#ffffff30', stroke: '#fff', width: 6 },
  covered: { stroke: '#fff', width: 6, dashes: [2, 15] },
  flash: { fill: '#fff' },
} satisfies Record<string, Omit<Shape, 'd'>>;

const overlays = new WeakMap<ClusterDrawing, Partial<Record<keyof typeof OVERLAYS, Drawing>>>();

export function overlay(cluster: ClusterDrawing, kind: keyof typeof OVERLAYS): Drawing {
  const known = overlays.get(cluster) ?? {};
  overlays.set(cluster, known);
  return (known[kind] ??= {
    box: cluster.box,
    shapes: [{ d: cluster.outline, ...OVERLAYS[kind] }],
  });
}

const BLOCKED: Drawing = { box: [0, 0, UNIT, UNIT], shapes: BLOCKER };

export function paintShaft(
  drawList: DrawList,
  clusters: ClusterCache,
  { shaft }: State,
  view: View,
): void {
  const painted = new Set<ClusterDrawing>();
  for (let y = Math.max(0, Math.floor(view.y)); y < view.y + view.height; y++) {
    for (let x = Math.max(0, Math.floor(view.x)); x < view.x + view.width; x++) {
      const tile = shaft[y]?.[x] ?? '.';
      if (tile === '.') continue;
      // A rock cracks, so it is drawn as it is now.
      const cluster = COLOURS[tile] && clusters.at({ x, y });
      if (!cluster) drawList.draw(singleTile(tile), inUnits({ x, y }));
      else if (!painted.has(cluster)) drawList.draw(cluster, inUnits(cluster));
      if (cluster) painted.add(cluster);
    }
  }
}

/** Outlines the cluster that the player is on or is coming to, and marks a tile in the way. */
export function paintTarget(
  drawList: DrawList,
  clusters: ClusterCache,
  state: State,
  isRefused: boolean,
): void {
  const { shaft, action, player } = state;
  const cell = action?.to ?? player;
  if (shaft[cell.y]?.[cell.x] === '.' || cell.y === shaft.length - 1) return;
  const cluster = clusters.at(cell);
  const covered = isCovered(shaft, cell);
  drawList.draw(overlay(cluster, covered ? 'covered' : 'open'), inUnits(cluster));
  if (covered && isRefused) drawList.draw(BLOCKED, inUnits({ x: cell.x, y: cell.y - 1 }));
}

export function paintBrokenTiles(
  drawList: DrawList,
  clusters: ClusterCache,
  { effect, at }: BrokenTiles,
  now: number,
): void {
  const age = now - at;
  if (effect.type !== 'dig') {
    const progress = easeOut(Math.min(age / BURST, 1));
    drawList.draw(clusters.at(effect.cell), inUnits(effect.cell), {
      scale: 1 + 1.2 * progress,
      opacity: 1 - progress,
    });
    return;
  }

  const [origin] = effect.cells;
  if (!origin || age < 0) return;
  const flash = Math.min(effect.ticks, ticks.dig) * TICK * 0.35;
  if (age < flash) {
    const cluster = clusters.at(origin);
    drawList.draw(cluster, inUnits(cluster));
    drawList.draw(overlay(cluster, 'flash'), inUnits(cluster), {
      opacity: 0.9 - (0.6 * age) / flash,
    });
    return;
  }
  for (const { x, y, distance } of effect.cells.slice(0, MAX_CRUMBS)) {
    const delay = flash + Math.min(distance, CRUMBLE.furthest) * CRUMBLE.spread;
    const progress = easeIn(clamp(0, 1, (age - delay) / CRUMBLE.duration));
    if (progress === 1) continue;
    const side = Math.sign(x - origin.x) || ((x + y) % 2) - 0.5;
    const falling = progress > 0 ? { scale: 1 - progress, turn: side * progress * 1.2 } : undefined;
    drawList.draw(
      singleTile(effect.tile),
      inUnits({ x: x + side * progress * 0.3, y: y + progress * 0.55 }),
      falling,
    );
  }
}

/** In cells, from the view's edges. */
const INSET = { right: 0.5, ends: 0.5 };

const rail = memoize(
  (length: number): Drawing => ({
    box: [-9, -9, 18, length + 18],
    shapes: [
      {
        d: rectangle(-6, -6, 12, length + 12, 6),
        fill: '#00000066',
        stroke: '#ffffff40',
        width: 3,
      },
    ],
  }),
  8,
);

const badge = memoize((depth: number): Drawing => {
  const { d, width } = numerals(String(depth));
  const digits = [{ d, stroke: '#24252e', width: 3.2 }];
  return {
    box: [-36, -22, 72, 44],
    shapes: [
      { d: rectangle(-35, -21, 70, 42, 21), fill: '#fffdf4' },
      ...placed(digits, { x: 0, y: 0 }, Math.min(1.3, 52 / width)),
    ],
  };
});

const GHOST: Drawing = {
  box: [-17, -17, 34, 34],
  shapes: [{ d: ellipse(0, 0, 14), fill: '#e8f4ff', stroke: '#3d4f7a', width: 4 }],
};

/** Depths are in rows, and fractions of them. */
export function paintDepthGauge(
  drawList: DrawList,
  view: View,
  depths: { player: number; ghost?: number; bottom: number },
): void {
  const length = view.height - 2 * INSET.ends;
  const at = (depth: number): Point =>
    inUnits({
      x: view.width - INSET.right,
      y: INSET.ends + (length * depth) / Math.max(depths.bottom, 1),
    });
  drawList.setOrigin({ x: 0, y: 0 });
  drawList.draw(rail(Math.round(length * UNIT)), at(0));
  if (depths.ghost !== undefined) drawList.draw(GHOST, at(depths.ghost));
  drawList.draw(badge(depthOf(depths.player)), at(depths.player));
}
