import { gapBetween, stretchAround } from '../chain.ts';
import { routesOf, type Route } from '../draft.ts';
import { directionOf, distance, field, FULL_TURN, SECOND } from '../field.ts';
import { cannonAt } from '../hazards.ts';
import { termsOf } from '../modes.ts';
import { blockOf, firstContact, rangeOf, swarmsAhead, type Target } from '../sight.ts';
import { isShotLanding, isTimeUp } from '../tick.ts';
import { isOpen, placeOn } from '../track.ts';
import type { Bubble, Colour, Move, Point, State } from '../types.ts';

/** In ticks. */
const RELOAD = SECOND / 3;
/** The next colour must be this much better to justify a swap. */
const SWAP_MARGIN = 10;

/** A range of angles that all put a shot in one place. */
interface Opening {
  /** The shot goes in before the bubble at `index`. There is no slot for a miss, or a wasp. */
  slot?: { route: Route; index: number; struck: Bubble };
  isBlocked: boolean;
  angles: number[];
}

const AIM_EVERY = 10;
const AIMS = Array.from({ length: FULL_TURN / AIM_EVERY }, (_, index) => index * AIM_EVERY);

/** Predicts where each bubble will be when a shot reaches it, at its current speed. */
function leadTargets(route: Route, cannon: Point): Target[] {
  const { lane, track } = route;
  const targets: Target[] = [];
  let behind: Bubble | undefined;
  let speed = 0;
  for (const bubble of lane.bubbles.toReversed()) {
    if (gapBetween(bubble, behind) > 0) {
      speed = (behind ? 0 : lane.speed) - bubble.pull - bubble.recoil / 2;
    }
    behind = bubble;
    const way = distance(placeOn(track, bubble.at), cannon) - field.muzzle - field.bubble;
    const at = bubble.at + speed * Math.ceil(way / field.shotSpeed);
    if (isOpen(track, at)) targets.push({ route, bubble, place: placeOn(track, at) });
  }
  return targets;
}

function openingsIn(state: State): Opening[] {
  const terms = termsOf(state);
  const origin = cannonAt(terms, state.time);
  const targets = routesOf(state).flatMap((route) => leadTargets(route, origin));
  const swarms = swarmsAhead(state, terms);
  const openings: Opening[] = [];
  for (const angle of AIMS) {
    const ray = { origin, direction: directionOf(angle) };
    const first = firstContact(targets, ray, field.muzzle, rangeOf(ray));
    const isBlocked = blockOf(swarms, ray, first?.flown ?? Infinity) !== undefined;
    const contact = isBlocked ? undefined : first;
    const slot = contact && {
      route: contact.target.route,
      index:
        contact.target.route.lane.bubbles.indexOf(contact.target.bubble) +
        (contact.isAhead ? 0 : 1),
      struck: contact.target.bubble,
    };
    const last = openings.at(-1);
    const isSame = last?.slot?.route === slot?.route && last?.slot?.index === slot?.index;
    if (last?.isBlocked === isBlocked && isSame) last.angles.push(angle);
    else openings.push({ slot, isBlocked, angles: [angle] });
  }
  return openings;
}

/** How many bubbles of `colour` touch a slot, going one way from the bubble at `index`. */
function countFrom(bubbles: Bubble[], index: number, way: -1 | 1, colour?: Colour): number {
  if (!colour || bubbles[index]?.colour !== colour) return 0;
  const [first, last] = stretchAround(bubbles, index, (bubble) => bubble.colour === colour);
  return way < 0 ? index - first + 1 : last - index + 1;
}

/** The utility of a shot of `colour` into an opening. A miss is 0, and a wasp a little less. */
function utilityOf({ slot, isBlocked, angles }: Opening, colour: Colour): number {
  if (!slot) return isBlocked ? -1 : 0;
  const { lane, track } = slot.route;
  const { bubbles } = lane;
  const danger = (bubbles[0]?.at ?? 0) / track.length;
  const urgency = (60 * danger * slot.struck.at) / track.length;
  // A narrow opening may have closed by the time that the shot arrives.
  const risk = 60 / (angles.length * angles.length);

  const ahead = countFrom(bubbles, slot.index - 1, -1, colour);
  const behind = countFrom(bubbles, slot.index, 1, colour);
  if (ahead + behind === 0) return -20 - urgency;
  if (ahead + behind === 1) return 30 + urgency / 2 - risk;

  const [before, after] = [slot.index - ahead - 1, slot.index + behind];
  const end = bubbles[before]?.colour;
  const run = bubbles.slice(before + 1, after);
  // A sugared bubble stays, and keeps the ends apart.
  const sugared = run.filter(({ isSugared }) => isSugared).length;
  const meeting =
    sugared === 0 && end === bubbles[after]?.colour
      ? countFrom(bubbles, before, -1, end) + countFrom(bubbles, after, 1, end)
      : 0;
  const hasPower = run.some(({ power }) => power);
  return 80 + 10 * (run.length - sugared) + 20 * meeting + (hasPower ? 40 : 0) + urgency - risk;
}

function bestFor(colour: Colour, openings: Opening[]): { utility: number; angles: number[] } {
  return openings
    .map((opening) => ({ utility: utilityOf(opening, colour), angles: opening.angles }))
    .reduce((best, each) => (each.utility > best.utility ? each : best));
}

/**
 * Aims as a good player would: it leads a moving chain, and looks for runs, reactions and
 * power-ups, and fires between the wasps. It fires at most three shots a second, and sees only the field and the cannon.
 */
export function bot(state: State): Move | undefined {
  const { cannon, lanes, status, time } = state;
  const isLoaded = cannon.firedAt === null || time - cannon.firedAt >= RELOAD;
  const isUnsettled = isShotLanding(state) || lanes.some(({ isRollingBack }) => isRollingBack);
  if (status !== 'playing' || isTimeUp(state) || !isLoaded || isUnsettled) return undefined;

  const openings = openingsIn(state);
  const { utility, angles } = bestFor(cannon.current.colour, openings);
  if (bestFor(cannon.next.colour, openings).utility > utility + SWAP_MARGIN) return 'swap';
  return { shoot: angles[Math.floor(angles.length / 2)] ?? 0 };
}
