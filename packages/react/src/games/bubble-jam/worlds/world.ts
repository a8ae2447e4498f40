// What the later worlds share: how their sugar, pool and wasps are painted.
import { cannonOf, termsOf, waspsOf, type State } from '@games/bubble-jam';
import { clamp } from 'framer-motion/dom';
import { ellipse, placed, type Drawing, type Shape } from '../../../kit/index.ts';
import { doilyIn, type Palette, type Stand, type Table } from '../art/background.ts';
import { OUTLINE } from '../art/cannon-and-jar.ts';
import { around, glow, RADIUS } from '../art/marbles.ts';
import {
  between,
  middleOf,
  pulse,
  toward,
  type PaintContext,
  type View,
  type World,
} from '../scene/view.ts';

/** A ring of sugar crystals, which leaves the marble's colour and mark in view. */
const CRYSTALS: Shape[] = Array.from({ length: 9 }).flatMap((_, index) =>
  placed(
    [
      { d: 'M17-6.5 23-8 26 0 23 8 17 6.5 16 0z', fill: '#fffdfa', stroke: '#8d7f9c', width: 1.2 },
      { d: 'M23 8 26 0 20 1 17 6.5z', fill: '#d9d2e8' },
    ],
    { x: 0, y: 0 },
    index % 2 === 0 ? 1.03 : 0.97,
    (2 * Math.PI * index) / 9,
  ),
);

const SUGAR: Drawing = {
  box: around(RADIUS + 7),
  shapes: CRYSTALS,
  highContrast: CRYSTALS.map((shape) => ({ ...shape, fill: '#fff', stroke: '#000', width: 2.5 })),
};

const RING = { d: ellipse(0, 0, 52), isCutSquare: true };

/** What the teapot floats in. */
const LIFEBELT: Drawing = {
  box: around(70),
  shapes: [
    glow(70, '#06384d', '99', 52),
    { ...RING, stroke: OUTLINE.stroke, width: 23 },
    { ...RING, stroke: '#fffaf0', width: 19 },
    { ...RING, stroke: '#f0603c', width: 19, dashes: [(Math.PI * 52) / 4] },
    { ...RING, stroke: '#ffffff59', width: 5 },
  ],
};

const RIPPLE: Drawing = {
  box: around(66),
  shapes: [{ d: ellipse(0, 0, 62), stroke: '#fff', width: 3 }],
};

/** In ticks: the cannon's way is drawn from this many moments, which make a whole lap. */
const WAY = { moments: 48, every: 15 };

function poolFor(state: State, view: View): Omit<Stand, 'room'> {
  const points = Array.from({ length: WAY.moments }, (_, index) =>
    cannonOf({ ...state, time: index * WAY.every }),
  );
  const line = points.map((point) => view.show(point)).map(({ x, y }) => `${x} ${y}`);
  const d = `M${line.join(' ')}z`;
  const water = (fill: string, width: number): Shape => ({ d, fill, stroke: fill, width });
  return {
    points,
    shapes: [
      water('#5a3a1426', 176),
      water('#f4fffd', 162),
      water('#7fdcd8', 154),
      water('#45bfd0', 128),
      water('#2ba3c4', 84),
      { d, stroke: '#ffffffb3', width: 4, dashes: [1, 16] },
    ],
    highContrast: [water('#fff', 160), water('#000', 154)],
  };
}

/** A clearing as wide as the wasps fly, in which nothing distracts from them. */
const CLEARING: Shape[] = [
  { d: ellipse(0, 0, 166), fill: '#fffde042' },
  { d: ellipse(0, 0, 108) + ellipse(0, 0, 140), stroke: '#2b1d1238', width: 2, dashes: [2, 10] },
];

function standFor(state: State, view: View): Stand {
  const { sail, wasps } = termsOf(state);
  const doily = doilyIn(view);
  const room = wasps ? 192 : doily.room;
  if (sail) return { ...poolFor(state, view), room };
  const clearing = wasps ? placed(CLEARING, middleOf(view)) : [];
  return { ...doily, room, shapes: [...clearing, ...doily.shapes] };
}

function paintLifebelt(context: PaintContext): void {
  const { drawList, cannon, state, progress, isReducedMotion } = context;
  if (!termsOf(state).sail) return;
  const time = isReducedMotion ? 0 : state.time + progress;
  const spread = (time / 70) % 1;
  drawList.draw(RIPPLE, cannon, { scale: 1 + 0.2 * spread, opacity: 0.8 * (1 - spread) });
  drawList.draw(LIFEBELT, cannon, { turn: time / 150 });
}

const INK = '#2b1d12';

/** It faces right. */
const WASP_BODY: Shape[] = [
  { d: 'M20-3q4-8 10-8M20 3q4 8 10 8', stroke: INK, width: 2 },
  { d: 'M2 0C0-15-20-15-29 0-20 15 0 15 2 0z', fill: '#ffcb1f', stroke: INK, width: 2.5 },
  { d: 'M-6-9q3 9 0 18M-14-10q3 10 0 20M-22-6q2 6 0 12', stroke: INK, width: 4 },
  { d: ellipse(6, 0, 8), fill: INK },
  { d: ellipse(17, 0, 6.5, 8), fill: '#ffcb1f', stroke: INK, width: 2.5 },
  { d: ellipse(19, -4.5, 2.8) + ellipse(19, 4.5, 2.8), fill: INK },
];

const WING_PAIR: Shape[] = [
  {
    d: 'M6-3C14-24 0-35-9-29-14-22-4-10 6-3M6 3C14 24 0 35-9 29-14 22-4 10 6 3',
    fill: '#f2fbffd9',
    stroke: '#5d7688',
    width: 1.5,
  },
];

const WASP: Drawing = {
  box: around(34),
  shapes: [glow(30, '#12240a', '70', 10), ...WASP_BODY],
  highContrast: [{ d: ellipse(0, 0, 31, 17), fill: '#fff' }, ...WASP_BODY],
};
const WINGS: Drawing = { box: around(34), shapes: WING_PAIR };

/** In ticks: a wasp flies off after a hit, and back in before its time. */
const FLIGHT = { away: 180, out: 25, back: 50 };

function paintWasps(context: PaintContext): void {
  const { drawList, view, cannon, state, progress, isReducedMotion } = context;
  if (!state.wasps) return;
  const time = Math.max(state.time - 1, 0);
  const next = waspsOf({ ...state, time: time + 1 });
  waspsOf({ ...state, time }).forEach((from, index) => {
    const to = next[index] ?? from;
    const left = (state.wasps?.[index] ?? 0) - time - progress;
    const gone = clamp(0, 1, Math.min(left / FLIGHT.back, (FLIGHT.away - left) / FLIGHT.out));
    const place = view.show(between(from, to, progress));
    const outward = Math.atan2(place.y - cannon.y, place.x - cannon.x);
    const shown = toward(place, outward, isReducedMotion ? 0 : 150 * gone);
    const spin = left > FLIGHT.back && !isReducedMotion ? 9 * gone : 0;
    const turn = view.heading({ ...to, dx: to.x - from.x, dy: to.y - from.y }) + spin;
    const opacity = 1 - gone;
    drawList.draw(WASP, shown, { turn, opacity });
    drawList.draw(WINGS, shown, { turn, opacity, stretch: [1, 0.7 + 0.3 * pulse(context, 90)] });
  });
}

const CROSS = 'm-8-8 16 16m0-16-16 16';

const BLOCKED: Drawing = {
  box: around(14),
  shapes: [
    { d: CROSS, stroke: INK, width: 10 },
    { d: CROSS, stroke: '#fff', width: 5 },
  ],
};

/** @param palettes The world's levels take them in turn. */
export const defineWorld = (
  palettes: [Palette, ...Palette[]],
  table: Omit<Table, 'palette'>,
): World => ({
  tableFor: (level) => ({ ...table, palette: palettes[level % palettes.length] ?? palettes[0] }),
  sugar: SUGAR,
  blocked: BLOCKED,
  standFor,
  paintLifebelt,
  paintWasps,
});
