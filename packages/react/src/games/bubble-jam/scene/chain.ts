import {
  field,
  placeOn,
  tracksOf,
  type Bubble,
  type Colour,
  type Point,
  type Track,
} from '@games/bubble-jam';
import { clamp, easeInOut, easeOut } from 'framer-motion/dom';
import type { Drawing } from '../../../kit/index.ts';
import { ALARM, LID } from '../art/cannon-and-jar.ts';
import { badge, HALO, marble, mark, RADIUS } from '../art/marbles.ts';
import { dangersIn } from '../danger.ts';
import { between, lerp, pulse, toward, type PaintContext } from './view.ts';

const SPAN = field.bubble * field.steps;
/** A marble has a mark at every quarter turn, so one of them can always be read. */
const QUARTER = Math.PI / 2;
/** In ticks: a power-up blinks for this long before it expires. */
const BLINK_TICKS = 120;
const ORIGIN = { x: 0, y: 0 };
/** With any draw options, a drawing is not snapped to whole pixels, so a slow chain moves smoothly. */
const SMOOTH = {};

interface PlacedBubble extends Point {
  bubble: Bubble;
  at: number;
  heading: number;
  isOnBridge: boolean;
}

export function paintMarble(
  { drawList }: PaintContext,
  colour: Colour,
  point: Point,
  scale = 1,
): void {
  drawList.draw(marble(colour), point, { scale });
  drawList.draw(mark(colour), point, { scale });
}

function paintRolling(context: PaintContext, shown: PlacedBubble): void {
  const { bubble, at, heading } = shown;
  if (context.isReducedMotion) {
    paintMarble(context, bubble.colour, shown);
    return;
  }
  context.drawList.draw(marble(bubble.colour), shown, SMOOTH);
  const even = (at / field.steps / RADIUS + bubble.id) % QUARTER;
  // It lingers while one mark faces up, since two half marks are harder to read.
  const rolled = even - 0.16 * Math.sin(4 * even);
  for (const tilt of [rolled, rolled - QUARTER]) {
    const facing = Math.cos(tilt);
    if (facing < 0.45) continue;
    context.drawList.draw(
      mark(bubble.colour),
      toward(shown, heading, Math.sin(tilt) * RADIUS * 0.82),
      {
        turn: heading,
        stretch: [facing * facing * 0.4 + facing * 0.6, 0.7 + 0.3 * facing],
        opacity: (facing - 0.45) * 3,
      },
    );
  }
}

/** Where the bubbles of one lane are between two ticks. */
function placeBubbles(
  { view, state, before, progress }: PaintContext,
  track: Track,
  lane: number,
): PlacedBubble[] {
  const earlier = new Map(before.lanes[lane]?.bubbles.map((bubble) => [bubble.id, bubble]));
  const bubbles = state.lanes[lane]?.bubbles.filter(({ at }) => at > 0) ?? [];
  return bubbles.map((bubble) => {
    const was = earlier.get(bubble.id) ?? bubble;
    const at = lerp(was.at, bubble.at, progress);
    const place = placeOn(track, at);
    // A shot slides from where it struck to its place in the groove.
    const from = bubble.entry ?? was.entry ?? place;
    const slid = easeOut(lerp(was.size, bubble.size, progress) / SPAN);
    const { x, y } = view.show(between(from, place, slid));
    const isOnBridge = track.bridges.some(([start, end]) => at > start - SPAN && at < end + SPAN);
    return { x, y, bubble, at, heading: view.heading(place), isOnBridge };
  });
}

function paintBubbles(context: PaintContext, all: PlacedBubble[]): void {
  const { drawList, world, state } = context;
  const carriers = all.filter(({ bubble: { power } }) => {
    const left = (power?.until ?? 0) - state.time;
    return left > BLINK_TICKS || (left > 0 && pulse(context, 330) > 0.3);
  });
  for (const shown of carriers)
    drawList.draw(HALO, shown, { opacity: 0.6 + 0.4 * pulse(context, 900) });
  for (const shown of all) paintRolling(context, shown);
  for (const shown of all) {
    if (world && shown.bubble.isSugared) drawList.draw(world.sugar, shown, SMOOTH);
  }
  for (const { x, y, bubble } of carriers) {
    if (bubble.power) drawList.draw(badge(bubble.power.kind), { x: x + 14, y: y - 17 }, SMOOTH);
  }
}

/** @param covers The roofs and bridges, which lie over all bubbles but those on a bridge. */
export function paintChains(context: PaintContext, covers: Drawing[]): void {
  const all = tracksOf(context.state).flatMap((track, lane) => placeBubbles(context, track, lane));
  paintBubbles(
    context,
    all.filter(({ isOnBridge }) => !isOnBridge),
  );
  for (const cover of covers) context.drawList.draw(cover, ORIGIN);
  paintBubbles(
    context,
    all.filter(({ isOnBridge }) => isOnBridge),
  );
}

/** As the chain nears a jar, the jar glows and its lid rattles and rolls aside. */
export function paintJars(context: PaintContext): void {
  const { drawList, view, state, now, isReducedMotion } = context;
  const dangers = dangersIn(state);
  tracksOf(state).forEach((track, lane) => {
    const danger = dangers[lane] ?? 0;
    const place = placeOn(track, track.length);
    const jar = view.show(place);
    drawList.draw(ALARM, jar, { opacity: danger * (0.45 + 0.55 * pulse(context, 620)) });
    const open = easeInOut(clamp(0, 1, danger * 1.3));
    const rattle = isReducedMotion ? 0 : 0.12 * danger * Math.sin(now / 28);
    drawList.draw(LID, toward(jar, view.heading(place), 54 * open), {
      turn: 0.4 + 1.7 * open + rattle,
    });
  });
}
