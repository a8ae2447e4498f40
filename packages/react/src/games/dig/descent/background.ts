// The walls, stratum by stratum. Its rows are those of ../art/earth.ts: row 0 is at a depth of 1 m.
import { stratumAt, type Stratum } from '@games/dig';
import {
  memoize,
  placed,
  rectangle,
  scatter,
  type Drawing,
  type DrawList,
} from '../../../kit/index.ts';
import type { Ground } from '../art/grounds.ts';
import { inUnits, UNIT } from '../art/tiles.tsx';
import { paintBackground, type View } from '../scene/shaft.ts';
import { STRATA, STRATUM_DEPTH, stratumOf, topOfStratum } from './strata.ts';

export const COLUMNS = 7;
/** In cells: the most of a wall that a board shows. */
const WALL = 8;

const ornament = memoize((stratum: Stratum): Drawing => ({
  box: [-50, -70, 100, 140],
  shapes: STRATA[stratum].ornament,
  highContrast: [],
}));

/** Lies across each wall where a stratum begins. */
const seam = memoize((stratum: Stratum): Drawing => {
  const [, , colour, earth] = STRATA[stratum].ground?.colours ?? [];
  const teeth = `M0 0${'l25-20 25 20'.repeat(2 * WALL)}`;
  return {
    box: [0, -30, WALL * UNIT, UNIT + 32],
    shapes: [
      { d: `${teeth}v${UNIT + 2}H0z`, fill: earth },
      { d: teeth, stroke: colour, width: 14 },
    ],
    highContrast: [{ d: teeth, stroke: '#fff', width: 6 }],
  };
});

export function paintWalls(drawList: DrawList, view: View, chosen: Ground): void {
  const bottom = view.y + view.height;
  for (let top = topOfStratum(Math.max(view.y, 0)); top < bottom + 2; top += STRATUM_DEPTH) {
    const y = top > 0 ? Math.max(top, view.y) : view.y;
    const part = { ...view, y, height: Math.min(bottom, top + STRATUM_DEPTH) - y };
    // The extent ends far enough down that the race's finish line is never seen.
    const extent = { rows: top + 2 * STRATUM_DEPTH, columns: COLUMNS };
    paintBackground(drawList, part, stratumOf(top).ground ?? chosen, extent);
    if (top === 0) continue;
    for (const x of [-WALL - 0.06, COLUMNS + 0.06])
      drawList.draw(seam(stratumAt(top)), inUnits({ x, y: top - 1 }));
  }

  for (let row = Math.max(Math.floor(view.y) - 1, 1); row < bottom + 1; row++) {
    // Each tenth row has its depth on the left wall.
    const x = [2, 6].includes(row % 10) ? -0.56 : row % 5 === 4 ? COLUMNS + 0.56 : undefined;
    if (x !== undefined)
      drawList.draw(ornament(stratumAt(row + 1)), inUnits({ x, y: row + scatter(row) }));
  }
}

const FLAG = [
  { d: 'M0 0v-62', stroke: '#fff', width: 6 },
  { d: 'm0-62 46 16L0-30z', fill: '#ffd23f', stroke: '#33263a', width: 3 },
];

/** Marks the player's best depth. */
export const BEST_LINE: Drawing = {
  box: [-80, -70, COLUMNS * UNIT + 100, 82],
  shapes: [
    { d: rectangle(-60, -7, COLUMNS * UNIT + 66, 14, 7), fill: '#1b1720c0' },
    { d: `M-54 0h${COLUMNS * UNIT + 54}`, stroke: '#ffd23f', width: 6, dashes: [16, 16] },
    ...placed(FLAG, { x: -60, y: 0 }),
  ],
};
