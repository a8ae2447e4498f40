import { admit, type Draft } from './draft.ts';
import { COLOURS, field } from './field.ts';
import type { Colour, Round, State } from './types.ts';

/** More shots than this cannot be in the air at once. */
export const MOST_SHOTS = 8;

const isOnTrack = ({ lanes }: State, colour: Colour): boolean =>
  lanes.some(({ bubbles }) => bubbles.some((bubble) => bubble.colour === colour));

function draw({ state, terms, random }: Draft): Round {
  const present = COLOURS.filter((colour) => isOnTrack(state, colour));
  const colour = random.pick(present.length > 0 ? present : COLOURS.slice(0, terms.colours));
  return { colour, isGiven: false };
}

export function deal(draft: Draft): Round {
  const { cannon } = draft.state;
  const [colour] = cannon.ammo;
  if (!colour) return draw(draft);
  cannon.ammo = cannon.ammo.slice(1);
  return { colour, isGiven: true };
}

export function fire(draft: Draft, angle: number): void {
  const { state, effects } = draft;
  const { cannon } = state;
  const { colour } = cannon.current;
  state.shots.push({ id: admit(state, 'fired'), colour, angle, flown: field.muzzle, gapAt: null });
  cannon.current = cannon.next;
  cannon.next = deal(draft);
  cannon.firedAt = state.time;
  effects.push({ type: 'fire', colour, angle });
}

export function swap({ state: { cannon }, effects }: Draft): void {
  [cannon.current, cannon.next] = [cannon.next, cannon.current];
  effects.push({ type: 'swap' });
}

/** Changes a loaded colour that has left the track. */
export function restock(draft: Draft): void {
  const { state } = draft;
  if (state.lanes.every(({ bubbles }) => bubbles.length === 0)) return;
  for (const slot of ['current', 'next'] as const) {
    const { colour, isGiven } = state.cannon[slot];
    if (!isGiven && !isOnTrack(state, colour)) state.cannon[slot] = draw(draft);
  }
}
