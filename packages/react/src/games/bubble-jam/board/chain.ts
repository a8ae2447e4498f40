import {
  field,
  placeOn,
  tracksOf,
  type Bubble,
  type Colour,
  type Point,
  type Track,
} from '@games/bubble-jam';
import { easeOut } from 'framer-motion/dom';
import type { Drawing } from '../../../kit/index.ts';
import { badge, HALO } from '../art/badges.ts';
import { marble, mark, RADIUS } from '../art/marbles.ts';
import { mix, pulse, type Frame } from './frame.ts';
import { toward } from './view.ts';

const SPAN = field.bubble * field.steps;
/** A marble has a mark at every quarter turn, so one of them can always be read. */
const QUARTER = Math.PI / 2;
/** In ticks: a power-up blinks for this long before it leaves. */
const LAST_CALL = 120;
const ORIGIN = { x: 0, y: 0 };
/** Any effects at all keep a drawing off whole pixels, so that a slow chain glides. */
const SMOOTH = {};

interface Shown extends Point {
  bubble: Bubble;
  at: number;
  heading: number;
  isOnBridge: boolean;
}

export function paintMarble({ easel }: Frame, colour: Colour, point: Point, scale = 1): void {
  easel.draw(marble(colour), point, { scale });
  easel.draw(mark(colour), point, { scale });
}

function paintRolling(frame: Frame, shown: Shown): void {
  const { bubble, at, heading } = shown;
  if (frame.isCalm) {
    paintMarble(frame, bubble.colour, shown);
    return;
  }
  frame.easel.draw(marble(bubble.colour), shown, SMOOTH);
  const even = (at / field.steps / RADIUS + bubble.id) % QUARTER;
  // It lingers while one mark faces up, since two half marks are harder to read.
  const rolled = even - 0.16 * Math.sin(4 * even);
  for (const tilt of [rolled, rolled - QUARTER]) {
    const facing = Math.cos(tilt);
    if (facing < 0.45) continue;
    frame.easel.draw(mark(bubble.colour), toward(shown, heading, Math.sin(tilt) * RADIUS * 0.82), {
      turn: heading,
      stretch: [facing * facing * 0.4 + facing * 0.6, 0.7 + 0.3 * facing],
      opacity: (facing - 0.45) * 3,
    });
  }
}

/** Where the bubbles of one lane are between two ticks. */
function shownOn({ view, state, before, share }: Frame, track: Track, lane: number): Shown[] {
  const earlier = new Map(before.lanes[lane]?.bubbles.map((bubble) => [bubble.id, bubble]));
  const bubbles = state.lanes[lane]?.bubbles.filter(({ at }) => at > 0) ?? [];
  return bubbles.map((bubble) => {
    const was = earlier.get(bubble.id) ?? bubble;
    const at = mix(was.at, bubble.at, share);
    const place = placeOn(track, at);
    // A shot slides from where it struck to its place in the groove.
    const from = bubble.entry ?? was.entry ?? place;
    const slid = easeOut(mix(was.size, bubble.size, share) / SPAN);
    const { x, y } = view.show({ x: mix(from.x, place.x, slid), y: mix(from.y, place.y, slid) });
    const isOnBridge = track.bridges.some(([start, end]) => at > start - SPAN && at < end + SPAN);
    return { x, y, bubble, at, heading: view.heading(place), isOnBridge };
  });
}

function paintAll(frame: Frame, all: Shown[]): void {
  const { easel, state } = frame;
  const carriers = all.filter(({ bubble: { power } }) => {
    const left = (power?.until ?? 0) - state.time;
    return left > LAST_CALL || (left > 0 && pulse(frame, 330) > 0.3);
  });
  for (const shown of carriers) easel.draw(HALO, shown, { opacity: 0.6 + 0.4 * pulse(frame, 900) });
  for (const shown of all) paintRolling(frame, shown);
  for (const { x, y, bubble } of carriers) {
    if (bubble.power) easel.draw(badge(bubble.power.kind), { x: x + 14, y: y - 17 }, SMOOTH);
  }
}

/** @param covers The roofs and bridges, which lie over all bubbles but those on a bridge. */
export function paintChains(frame: Frame, covers: Drawing[]): void {
  const all = tracksOf(frame.state).flatMap((track, lane) => shownOn(frame, track, lane));
  paintAll(
    frame,
    all.filter(({ isOnBridge }) => !isOnBridge),
  );
  for (const cover of covers) frame.easel.draw(cover, ORIGIN);
  paintAll(
    frame,
    all.filter(({ isOnBridge }) => isOnBridge),
  );
}
