import { stretchAround } from '../chain.ts';
import type { Bubble, Colour } from '../types.ts';
import type { Opening } from './openings.ts';

/** How many bubbles of `colour` touch a slot, going one way from the bubble at `index`. */
function countFrom(bubbles: Bubble[], index: number, way: -1 | 1, colour?: Colour): number {
  if (!colour || bubbles[index]?.colour !== colour) return 0;
  const [first, last] = stretchAround(bubbles, index, (bubble) => bubble.colour === colour);
  return way < 0 ? index - first + 1 : last - index + 1;
}

/** How good a shot of `colour` into an opening looks. Throwing it away is worth 0. */
export function worthOf({ slot, angles }: Opening, colour: Colour): number {
  if (!slot) return 0;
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
  const meeting =
    end === bubbles[after]?.colour
      ? countFrom(bubbles, before, -1, end) + countFrom(bubbles, after, 1, end)
      : 0;
  const hasPower = bubbles.slice(before + 1, after).some(({ power }) => power);
  return 80 + 10 * (ahead + behind) + 20 * meeting + (hasPower ? 40 : 0) + urgency - risk;
}
