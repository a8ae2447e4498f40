import { isCovered, type Effect, type State } from '@games/dig';
import { clamp, easeIn, easeOut } from 'framer-motion/dom';
import { TICK, type Drawing, type DrawList, type Shape } from '../../../kit/index.ts';
import { BLOCKER, COLOURS } from '../art/tiles.ts';
import { loneTile, type Atlas, type Slab } from './atlas.ts';
import type { View } from './camera.ts';
import { inUnits, UNIT } from './outline.ts';

/** Tiles that have just gone, and the time on the game's clock when they did. */
export interface Break {
  effect: Extract<Effect, { type: 'dig' | 'collect' | 'blast' }>;
  at: number;
}

/** In milliseconds. */
const CRUMBLE = { spread: 32, lasts: 210, furthest: 8 };
const BURST = 320;
export const LONGEST_BREAK = 600;
/** The nearest this many tiles of a cluster crumble. The rest are out of sight, or lost in them. */
const MOST_CRUMBS = 48;

/** Solid around a cluster that can be dug, and dotted around one that is covered. */
const OVERLAYS = {
  open: { fill: '#ffffff30', stroke: '#fff', width: 6 },
  covered: { stroke: '#fff', width: 6, dashes: [2, 15] },
  flash: { fill: '#fff' },
} satisfies Record<string, Omit<Shape, 'd'>>;

const overlays = new WeakMap<Slab, Partial<Record<keyof typeof OVERLAYS, Drawing>>>();

function overlay(slab: Slab, kind: keyof typeof OVERLAYS): Drawing {
  const known = overlays.get(slab) ?? {};
  overlays.set(slab, known);
  return (known[kind] ??= { box: slab.box, shapes: [{ d: slab.outline, ...OVERLAYS[kind] }] });
}

const BLOCKED: Drawing = { box: [0, 0, UNIT, UNIT], shapes: BLOCKER };

export function paintShaft(easel: DrawList, atlas: Atlas, { shaft }: State, view: View): void {
  const painted = new Set<Slab>();
  for (let y = Math.max(0, Math.floor(view.y)); y < view.y + view.height; y++) {
    for (let x = Math.max(0, Math.floor(view.x)); x < view.x + view.width; x++) {
      const tile = shaft[y]?.[x] ?? '.';
      if (tile === '.') continue;
      // A rock cracks, so it is drawn as it is now.
      const slab = COLOURS[tile] && atlas.at({ x, y });
      if (!slab) easel.draw(loneTile(tile), inUnits({ x, y }));
      else if (!painted.has(slab)) easel.draw(slab, inUnits(slab));
      if (slab) painted.add(slab);
    }
  }
}

/** Outlines the cluster that the player is on or is coming to, and marks a tile in the way. */
export function paintAim(easel: DrawList, atlas: Atlas, state: State, isRefused: boolean): void {
  const { shaft, action, player } = state;
  const cell = action?.to ?? player;
  if (shaft[cell.y]?.[cell.x] === '.' || cell.y === shaft.length - 1) return;
  const slab = atlas.at(cell);
  const covered = isCovered(shaft, cell);
  easel.draw(overlay(slab, covered ? 'covered' : 'open'), inUnits(slab));
  if (covered && isRefused) easel.draw(BLOCKED, inUnits({ x: cell.x, y: cell.y - 1 }));
}

export function paintBreak(
  easel: DrawList,
  atlas: Atlas,
  { effect, at }: Break,
  now: number,
): void {
  const age = now - at;
  if (effect.type !== 'dig') {
    const share = easeOut(Math.min(age / BURST, 1));
    easel.draw(atlas.at(effect.cell), inUnits(effect.cell), {
      scale: 1 + 1.2 * share,
      opacity: 1 - share,
    });
    return;
  }

  const [origin] = effect.cells;
  if (!origin) return;
  const flash = effect.ticks * TICK * 0.35;
  if (age < flash) {
    const slab = atlas.at(origin);
    easel.draw(slab, inUnits(slab));
    easel.draw(overlay(slab, 'flash'), inUnits(slab), { opacity: 0.9 - (0.6 * age) / flash });
    return;
  }
  for (const { x, y, distance } of effect.cells.slice(0, MOST_CRUMBS)) {
    const delay = flash + Math.min(distance, CRUMBLE.furthest) * CRUMBLE.spread;
    const share = easeIn(clamp(0, 1, (age - delay) / CRUMBLE.lasts));
    if (share === 1) continue;
    const side = Math.sign(x - origin.x) || ((x + y) % 2) - 0.5;
    const falling = share > 0 ? { scale: 1 - share, turn: side * share * 1.2 } : undefined;
    easel.draw(
      loneTile(effect.tile),
      inUnits({ x: x + side * share * 0.3, y: y + share * 0.55 }),
      falling,
    );
  }
}
