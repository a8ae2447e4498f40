import { field, placeOn, tracksOf, type Bubble, type Colour, type Point } from '@games/bubble-jam';
import { clamp, easeInOut, easeOut } from 'framer-motion/dom';
import type { Drawing, DrawList } from '../../../kit/index.ts';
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

/** A frame asks for these some hundred times, and `memoize` would build a key for each. */
const partsOf: Partial<Record<Colour, { glass: Drawing; face: Drawing }>> = {};

function paintRolling(context: PaintContext, shown: PlacedBubble): void {
  const { drawList, isReducedMotion } = context;
  const { bubble, at } = shown;
  const { colour } = bubble;
  if (isReducedMotion) {
    paintMarble(context, colour, shown);
    return;
  }
  const { glass, face } = (partsOf[colour] ??= { glass: marble(colour), face: mark(colour) });
  drawList.draw(glass, shown, SMOOTH);
  const even = (at / field.steps / RADIUS + bubble.id) % QUARTER;
  // It lingers while one mark faces up, since two half marks are harder to read.
  const rolled = even - 0.16 * Math.sin(4 * even);
  const cos = Math.cos(rolled);
  const sin = Math.sin(rolled);
  paintMark(drawList, face, shown, cos, sin);
  // The next mark is a quarter turn behind.
  paintMark(drawList, face, shown, sin, -cos);
}

/** @param facing The cosine of its tilt, as `aside` is the sine. */
function paintMark(
  drawList: DrawList,
  face: Drawing,
  shown: PlacedBubble,
  facing: number,
  aside: number,
): void {
  if (facing < 0.45) return;
  const turn = shown.heading;
  drawList.draw(face, toward(shown, turn, aside * RADIUS * 0.82), {
    turn,
    stretch: [facing * facing * 0.4 + facing * 0.6, 0.7 + 0.3 * facing],
    opacity: (facing - 0.45) * 3,
  });
}

/** Where the bubbles are between two ticks: those in a groove, and those on a bridge. */
function placeBubbles({ view, state, before, progress }: PaintContext): PlacedBubble[][] {
  const [low, high]: [PlacedBubble[], PlacedBubble[]] = [[], []];
  tracksOf(state).forEach((track, lane) => {
    const earlier = before.lanes[lane]?.bubbles ?? [];
    state.lanes[lane]?.bubbles.forEach((bubble, index) => {
      if (bubble.at <= 0) return;
      // In most ticks, no bubble joins or leaves.
      const same = earlier[index];
      const was =
        same?.id === bubble.id ? same : (earlier.find(({ id }) => id === bubble.id) ?? bubble);
      const at = lerp(was.at, bubble.at, progress);
      const place = placeOn(track, at);
      // A shot slides from where it struck to its place in the groove.
      const from = bubble.entry ?? was.entry;
      const { x, y } = view.show(
        from ? between(from, place, easeOut(lerp(was.size, bubble.size, progress) / SPAN)) : place,
      );
      const isOnBridge = track.bridges.some((span) => at > span[0] - SPAN && at < span[1] + SPAN);
      (isOnBridge ? high : low).push({ x, y, bubble, at, heading: view.heading(place) });
    });
  });
  return [low, high];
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
  const [low = [], high = []] = placeBubbles(context);
  paintBubbles(context, low);
  for (const cover of covers) context.drawList.draw(cover, ORIGIN);
  paintBubbles(context, high);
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
