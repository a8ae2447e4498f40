import {
  blackout,
  brandColour,
  ellipse,
  numerals,
  placed,
  rectangle,
  scatter,
  type Drawing,
  type Gradient,
  type Shape,
} from '../../../kit/index.ts';
import type { Ground } from './grounds.ts';
import { UNIT } from './tiles.tsx';

export interface Extent {
  rows: number;
  columns: number;
}

type Box = Drawing['box'];

const SIGN_EVERY = 10;
const BURIED_ITEM_EVERY = 3;
/** The strata repeat after this depth, and rise by this much for each unit to the right. */
const STRATA = { every: 500, slope: 0.07 };
const SKYLINE = { width: 920, height: 230, scale: 2.3 };

const fade = (top: number, bottom: number, from: string, to: string): Gradient => ({
  from: [0, top],
  to: [0, bottom],
  stops: [
    [0, from],
    [1, to],
  ],
});

/** The multiples of `step` in a range, and one more on each side. */
function multiples(step: number, from: number, length: number): number[] {
  const first = Math.floor(from / step) - 1;
  return Array.from({ length: Math.ceil(length / step) + 3 }, (_, index) => (first + index) * step);
}

/** An app's colours come before the ground's own. */
const coloursOf = ({ colours: [sky, horizon, turf, shallow, deep] }: Ground): Ground['colours'] => [
  brandColour('--gh-dig-sky', sky),
  brandColour('--gh-dig-sky', horizon, 45),
  brandColour('--gh-dig-grass', turf),
  brandColour('--gh-dig-earth', shallow),
  brandColour('--gh-dig-earth', deep, -50),
];

/** A part of the background. Its origin is the top left of the shaft. */
export function earthIn(box: Box, ground: Ground, extent: Extent): Drawing {
  const [, top, , height] = box;
  const rowsHere = multiples(1, top / UNIT, height / UNIT).filter(
    (row) => row > 0 && row < extent.rows - 1,
  );
  const signs = rowsHere.filter((row) => (row + 1) % SIGN_EVERY === 0).flatMap(sign);
  const shapes = [
    ...soil(box, ground, extent),
    ...rowsHere
      .filter((row) => row % BURIED_ITEM_EVERY === 0)
      .flatMap((row) => buriedItem(row, ground, extent)),
    ...(top < UNIT ? surface(box, ground, extent) : []),
    ...finish(box, extent),
    ...backWall(ground, extent),
    ...signs,
  ];
  const highContrast = [
    blackout(box),
    ...finish(box, extent),
    { d: shaftOf(extent), fill: '#000', stroke: '#fff', width: 4 },
    ...signs,
  ];
  return { box, shapes, highContrast, isOpaque: true };
}

function soil([left, top, width, height]: Box, ground: Ground, { rows }: Extent): Shape[] {
  const [, , , shallow, deep] = coloursOf(ground);
  const [x, across] = [left - UNIT, width + 2 * UNIT];
  const { every, slope } = STRATA;
  const stratum = (offset: number, thickness: number): string =>
    multiples(every, top + left * slope, height + width * slope)
      .map(
        (y) =>
          `M${x} ${y + offset - x * slope}l${across} ${-across * slope}v${thickness}l${-across} ${across * slope}z`,
      )
      .join('');
  const pebbles = (dx: number, dy: number, radius: number): string =>
    multiples(dx, left, width)
      .flatMap((u) =>
        multiples(dy, top, height).map((v) => ellipse(u + dx / 3, v + dy / 2, radius)),
      )
      .join('');
  return [
    {
      d: rectangle(x, top - UNIT, across, height + 2 * UNIT),
      fill: fade(0, rows * UNIT, shallow, deep),
    },
    { d: stratum(220, 140), fill: '#00000018' },
    { d: stratum(440, 60), fill: '#ffffff0f' },
    { d: pebbles(130, 170, 6), fill: '#00000022' },
    { d: pebbles(210, 230, 9), fill: '#ffffff18' },
  ];
}

function buriedItem(row: number, ground: Ground, { columns }: Extent): Shape[] {
  const away = 0.9 + scatter(row) * 1.7;
  const x = row % 2 === 0 ? columns + away : -away;
  return placed(
    [{ d: `M0 0${ground.buriedItem}`, fill: '#ffffff30' }],
    { x: x * UNIT, y: (row - 0.5) * UNIT },
    2.1,
  );
}

function surface([left, top, width]: Box, ground: Ground, { columns }: Extent): Shape[] {
  const [sky, horizon, turf] = coloursOf(ground);
  const [x, across, high] = [left - UNIT, width + 2 * UNIT, UNIT + Math.abs(top)];
  const first = (columns * UNIT - SKYLINE.width) / 2;
  return [
    { d: rectangle(x, -high, across, high), fill: fade(-SKYLINE.height, 0, sky, horizon) },
    ...multiples(SKYLINE.width, left - first, width).flatMap((along) =>
      placed(ground.skyline, { x: first + along, y: 1 - SKYLINE.height }, SKYLINE.scale),
    ),
    { d: rectangle(x, 0, across, 28), fill: turf },
  ];
}

/** The bottom row's chequered band. */
function finish([left, top, width, height]: Box, { rows }: Extent): Shape[] {
  const [y, side] = [(rows - 1) * UNIT, UNIT / 3];
  if (y > top + height + 1 || y + UNIT < top - 1) return [];
  const squares = multiples(2 * side, left, width).flatMap((x) =>
    [0, 1, 2].map((row) => rectangle(x + (row % 2) * side, y + row * side, side, side)),
  );
  return [
    { d: rectangle(left - UNIT, y, width + 2 * UNIT, UNIT), fill: '#e6dfd4' },
    { d: squares.join(''), fill: '#2b2430' },
  ];
}

const shaftOf = ({ rows, columns }: Extent): string =>
  rectangle(-6, 0, columns * UNIT + 12, rows * UNIT + 6);

function backWall(ground: Ground, extent: Extent): Shape[] {
  const [, , , shallow, deep] = coloursOf(ground);
  const [width, depth] = [extent.columns * UNIT, extent.rows * UNIT];
  const d = shaftOf(extent);
  const edge = 35 / width;
  const shade: Gradient = {
    from: [0, 0],
    to: [width, 0],
    stops: [
      [0, '#000000aa'],
      [edge, '#00000080'],
      [1 - edge, '#00000080'],
      [1, '#000000aa'],
    ],
  };
  return [
    { d, fill: fade(0, depth, shallow, deep) },
    { d, fill: shade },
  ];
}

function sign(row: number): Shape[] {
  const { d, width } = numerals(String(row + 1));
  const board = [
    { d: rectangle(-width / 2 - 9, -15, width + 18, 30, 7), fill: '#00000070' },
    { d, stroke: '#fff', width: 3.2 },
  ];
  return placed(board, { x: -27 - width * 0.65, y: (row + 0.5) * UNIT }, 1.3);
}
