import { SECOND } from '../field.ts';
import type { Colour, Move, State } from '../types.ts';
import { openingsIn, type Opening } from './openings.ts';
import { worthOf } from './worth.ts';

/** In ticks. */
const RELOAD = SECOND / 3;
/** The next colour must be this much better to be worth a swap. */
const SWAP_MARGIN = 10;

function bestFor(colour: Colour, openings: Opening[]): { worth: number; angles: number[] } {
  return openings
    .map((opening) => ({ worth: worthOf(opening, colour), angles: opening.angles }))
    .reduce((best, each) => (each.worth > best.worth ? each : best));
}

/**
 * Aims as a good player would: it leads a moving chain, and looks for runs, reactions and
 * power-ups. It fires at most three shots a second, and sees only the field and the cannon.
 */
export function bot(state: State): Move | undefined {
  const { cannon, lanes, shots, status, time } = state;
  const isLoaded = cannon.firedAt === null || time - cannon.firedAt >= RELOAD;
  const isLanding =
    shots.length > 0 || lanes.some(({ bubbles }) => bubbles.some(({ entry }) => entry));
  if (status !== 'playing' || !isLoaded || isLanding) return undefined;

  const openings = openingsIn(state);
  const { worth, angles } = bestFor(cannon.current.colour, openings);
  if (bestFor(cannon.next.colour, openings).worth > worth + SWAP_MARGIN) return 'swap';
  return { shoot: angles[Math.floor(angles.length / 2)] ?? 0 };
}
