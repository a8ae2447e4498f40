import { newBubble } from './chain.ts';
import { admit, type Draft } from './draft.ts';
import { COLOURS, SPAN } from './field.ts';
import type { Colour, Lane } from './types.ts';

const LONGEST_RUN = 4;
const ENCORE = 8;

function nextColour({ terms, random }: Draft, { bubbles }: Lane): Colour {
  const last = bubbles.at(-1)?.colour;
  const isLong = bubbles.slice(-LONGEST_RUN).every(({ colour }) => colour === last);
  if (last && !isLong && random.below(100) < terms.clumping) return last;
  return random.pick(COLOURS.slice(0, terms.colours).filter((colour) => colour !== last));
}

export function append(draft: Draft, lane: Lane, at: number): void {
  lane.bubbles.push(newBubble(admit(draft.state, 'fed'), nextColour(draft, lane), at));
}

/** A few more bubbles, which roll in from behind the start. */
export function sendEncore(draft: Draft, lane: Lane): void {
  for (let place = 0; place < ENCORE; place++) append(draft, lane, -place * SPAN);
}

/** Keeps a bubble waiting at the start of the track, out of sight. */
export function feed(draft: Draft, lane: Lane): void {
  const rear = lane.bubbles.at(-1);
  if (!rear) lane.isRushing = true;
  if (!rear || rear.at > 0) {
    append(draft, lane, rear ? Math.min(rear.at - (rear.size + SPAN) / 2, 0) : 0);
  }
}
