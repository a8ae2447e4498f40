// The tiles that only a Descent has, and the signs that it paints over the shaft.
import type { Cell } from '@games/dig';
import type { ReactElement } from 'react';
import {
  ellipse,
  Illustration,
  memoize,
  numerals,
  placed,
  rectangle,
  type Drawing,
  type Shape,
} from '../../../kit/index.ts';
import { line, outlined } from '../art/skins.ts';
import { COLOURS, drawCluster, singleTile, UNIT, type ClusterDrawing } from '../art/tiles.tsx';

export const AIR = '#5fe3ff';
const DANGER = '#ff4438';
const INK = '#1b1720';

const block = (face: string, edge: string, radius = 20): Shape[] => [
  { d: rectangle(3, 3, 94, 94, radius), fill: edge },
  { d: rectangle(3, 3, 94, 85, radius), fill: face },
];

const dots = (radius: number, ...at: [x: number, y: number][]): string =>
  at.map(([x, y]) => ellipse(x, y, radius)).join('');

const GLOW: Shape = {
  d: ellipse(50, 50, 50),
  fill: {
    from: [50, 50, 20],
    to: [50, 50, 50],
    stops: [
      [0, `${AIR}d0`],
      [1, `${AIR}00`],
    ],
  },
};

// prettier-ignore
const TILES: Partial<Record<string, Shape[]>> = {
  A: [
    GLOW,
    ...placed([
      outlined(rectangle(-19, -36, 38, 72, 19), '#fff', 4),
      outlined('M-19 0h38v17a19 19 0 0 1-38 0z', '#19b8e6', 4),
      { d: dots(4.5, [-5, 12]) + dots(3, [6, 21]), fill: '#fff' },
      { d: 'M-9-12v-6a9 9 0 0 1 6-8', stroke: '#a9e9fa', width: 5 },
    ], { x: 50, y: 50 }, 1, 0.6),
  ],
  T: [
    GLOW,
    outlined(rectangle(38, 6, 24, 18, 4), '#ffd23f', 4),
    outlined(rectangle(24, 20, 52, 74, 20), '#19b8e6', 4),
    outlined(rectangle(24, 44, 52, 26), '#fff', 4),
    line('M42 57h16m-8-8v16', 5),
  ],
  H: [
    { d: dots(24, [30, 40], [68, 36], [72, 64], [32, 66], [50, 50]), fill: '#b5d92ee0' },
    { d: ellipse(50, 46, 20, 18) + rectangle(39, 54, 22, 18, 5), fill: '#2c3510' },
    { d: dots(5.5, [42, 46], [58, 46]), fill: '#d9f56b' },
    { d: 'M46 64v8m8-8v8', stroke: '#d9f56b', width: 2.5 },
  ],
  N: [
    ...block('#ecd9b0', '#b99a62', 10),
    { d: dots(3.5, [22, 22], [52, 18], [78, 28], [36, 44], [64, 48], [20, 66], [48, 72], [80, 70]), fill: '#a9854a' },
  ],
  W: [
    { d: rectangle(0, 4, 100, 92, 3), fill: '#5f3a1c' },
    { d: rectangle(1, 4, 98, 40, 3) + rectangle(1, 48, 98, 40, 3), fill: '#b9803f' },
    { d: 'M26 17h34M42 31h32M30 62h40M24 76h26', stroke: '#94602b', width: 3 },
    { d: dots(4, [12, 24], [88, 24], [12, 68], [88, 68]), fill: '#3c2a1c' },
  ],
  X: [
    ...block('#3b3340', '#241f29'),
    ...[20, 40, 60].map((x) => outlined(rectangle(x, 30, 20, 52, 6), '#ff4d3d', 3)),
    outlined(rectangle(18, 50, 64, 12, 2), '#f6e6c0', 3),
    { d: 'M50 30q0-14 16-12', stroke: '#f6e6c0', width: 4 },
    { d: 'm72 5 3 9 9 3-9 3-3 9-3-9-9-3 9-3z', fill: '#ffd23f' },
  ],
  C: [
    { d: rectangle(5, 5, 90, 90, 8), fill: '#d8f4ffb0', stroke: '#fff', width: 4 },
    { d: 'm20 46 26-26M22 66l44-44m-8 58 22-22', stroke: '#fff', width: 5 },
  ],
};

const oneTile = memoize((tile: string): ClusterDrawing => {
  const shapes = TILES[tile];
  return shapes ? { ...singleTile('K'), shapes } : singleTile(tile);
});

const shaped = memoize(
  (tile: string, cells: string): ClusterDrawing => drawCluster(tile, JSON.parse(cells) as Cell[]),
  600,
);

/** The drawing of some joined blocks, and the cell of its top left. Equal shapes share a drawing. */
export function slabArt(tile: string, cells: readonly Cell[]): Cell & { art: ClusterDrawing } {
  const x = Math.min(...cells.map((cell) => cell.x));
  const y = Math.min(...cells.map((cell) => cell.y));
  if (cells.length === 1 || !COLOURS[tile]) return { x, y, art: oneTile(tile) };
  const own = cells
    .map((cell) => ({ x: cell.x - x, y: cell.y - y }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  return { x, y, art: shaped(tile, JSON.stringify(own)) };
}

export const tileArt = (tile: string): Drawing => oneTile(tile);

/** A row of tiles as a picture, 1em high. */
export function Tiles({ tiles }: { tiles: string }): ReactElement {
  const shapes = Array.from(tiles).flatMap((tile, x) =>
    placed(oneTile(tile).shapes, { x: x * UNIT, y: 0 }),
  );
  const drawing: Drawing = { box: [0, 0, tiles.length * UNIT, UNIT], shapes };
  return <Illustration className="gh-dig-swatch" drawing={drawing} />;
}

/** A drawing about its own middle. */
const centred = (size: number, ...shapes: Shape[]): Drawing => ({
  box: [-size / 2, -size / 2, size, size],
  shapes,
});

const edged = (d: string, colour: string, width: number): Shape[] => [
  { d, stroke: INK, width: width * 2.1 },
  { d, stroke: colour, width },
];

/** Hangs under a block that is about to drop. */
export const CHEVRON = centred(60, ...edged('m-16-8 16 14 16-14', '#fff', 7));

export const ALERT = centred(
  80,
  { d: 'M0-30 32 26h-64z', fill: DANGER, stroke: '#fff', width: 7 },
  { d: 'M0-10V5M0 16v.1', stroke: '#fff', width: 8 },
);

/** One cell of the path between a loose block and the player. */
export const DROP_ZONE = centred(
  UNIT,
  { d: rectangle(-44, -50, 88, 100), fill: `${DANGER}70` },
  { d: 'm-22-32 22 18 22-18M-22 14 0 32l22-18', stroke: '#ffffffc0', width: 8 },
);

/** Behind a player who has been crushed. */
export const IMPACT = centred(180, {
  d: 'm-82 26 30-20-26-26 36 6-6-30 28 20L0-50l20 26 28-20-6 30 36-6-26 26 30 20z',
  fill: DANGER,
  stroke: '#fff',
  width: 6,
});

export const SPARK = centred(40, { d: 'M0-18 5-5l13 5L5 5 0 18-5 5l-13-5 13-5z', fill: '#fff' });
export const DUST = centred(40, { d: ellipse(0, 0, 18), fill: '#f3e6d0' });
export const RING = centred(120, { d: ellipse(0, 0, 52), stroke: '#fff', width: 9 });

/** A number that floats up. A leading `x` is a times sign. */
export const figure = memoize((text: string, colour: string): Drawing => {
  const { d, width } = numerals(text);
  const times = text.startsWith('x') ? `M${1 - width / 2} -1l8 8m0-8-8 8` : '';
  return {
    box: [-width * 1.2 - 12, -32, width * 2.4 + 24, 64],
    shapes: placed(edged(d + times, colour, 3.6), { x: 0, y: 0 }, 2.4),
  };
});

const HELMET = 'M-24 10c0-40 48-40 48 0zM-30 10h60v9h-60z';
const LIVES = 3;

export const livesBadge = memoize((left: number): Drawing => {
  const kept = [outlined(HELMET, '#ffc62e', 3), outlined(ellipse(0, -4, 7), '#fffbe0', 3)];
  const lost = [{ d: HELMET, stroke: '#ffffff90', width: 3, dashes: [3, 8] }];
  const helmets = Array.from({ length: LIVES }, (_, life) =>
    placed(life < left ? kept : lost, { x: 0, y: 44 + 56 * life }),
  );
  return {
    box: [-44, -4, 88, 204],
    shapes: [
      { d: rectangle(-40, 0, 80, 196, 28), fill: INK, stroke: '#fff', width: 4 },
      ...helmets.flat(),
    ],
  };
});

/** The air gauge is this wide. */
const TUBE = 40;

export const tube = memoize(
  (length: number): Drawing => ({
    box: [-TUBE, -TUBE / 2, 2 * TUBE, length + TUBE],
    shapes: [
      {
        d: rectangle(-TUBE / 2 - 6, -8, TUBE + 12, length + 16, TUBE / 2),
        fill: INK,
        stroke: '#fff',
        width: 4,
      },
    ],
  }),
  4,
);

export const airLevel = memoize((length: number, percent: number, isLow: boolean): Drawing => {
  const height = Math.max((length * percent) / 100, 8);
  // Each mark is what a capsule gives.
  const marks = [1, 2, 3, 4].map((fifth) => `M${-TUBE / 2} ${(length * fifth) / 5}h${TUBE}`);
  return {
    box: [-TUBE / 2, 0, TUBE, length],
    shapes: [
      {
        d: rectangle(3 - TUBE / 2, length - height, TUBE - 6, height, Math.min(14, height / 2)),
        fill: isLow ? DANGER : AIR,
      },
      { d: marks.join(''), stroke: INK, width: 4 },
    ],
  };
}, 32);

export const airBadge = memoize((percent: number, isLow: boolean): Drawing => {
  const { d, width } = numerals(String(percent));
  return centred(
    92,
    { d: ellipse(0, 0, 40), fill: isLow ? DANGER : '#fff', stroke: isLow ? '#fff' : INK, width: 5 },
    ...placed(
      [{ d, stroke: isLow ? '#fff' : INK, width: 3.4 }],
      { x: 0, y: 0 },
      Math.min(2, 56 / width),
    ),
  );
});

/** Is drawn small and scaled up. The lamp lights an eighth of its width on each side. */
export const DARKNESS = centred(400, {
  d: rectangle(-200, -200, 400, 400),
  fill: {
    from: [0, 0, 40],
    to: [0, 0, 66],
    stops: [
      [0, '#05060f00'],
      [1, '#05060ffa'],
    ],
  },
});
