import type { Draft } from './draft.ts';
import { SECOND, SPAN } from './field.ts';
import { isOpen } from './track.ts';
import type { Point, Power, State } from './types.ts';

const POWERS: Power[] = ['slow', 'reverse', 'bomb', 'guide'];

/** In ticks: how long each power-up lasts, and how long one stays on its bubble (`ride`). */
export const durations = {
  slow: 8 * SECOND,
  reverse: 3 * SECOND,
  guide: 15 * SECOND,
  ride: 12 * SECOND,
};

/** Each second, a power-up appears with a chance of 1 in this. */
const RARITY = 8;

export const isActive = (state: State, power: keyof State['powers']): boolean =>
  state.time < state.powers[power];

export function activate({ state, effects }: Draft, power: Power, point: Point): void {
  if (power !== 'bomb') state.powers[power] = state.time + durations[power];
  effects.push({ type: 'power', power, ...point });
}

/** Removes expired power-ups from bubbles, and adds new ones. A fixed chain gets none. */
export function updatePowers({ state, routes, random }: Draft): void {
  const { time } = state;
  if (state.isFixed || time % SECOND !== 0) return;
  for (const bubble of state.lanes.flatMap(({ bubbles }) => bubbles)) {
    if (bubble.power && bubble.power.until <= time) bubble.power = null;
  }

  if (random.below(RARITY) > 0) return;
  const free = routes.flatMap(({ lane, track }) =>
    lane.bubbles.filter(
      ({ at, power, entry, isSugared }) =>
        at > 2 * SPAN && isOpen(track, at) && !power && !entry && !isSugared,
    ),
  );
  if (free.length === 0) return;
  random.pick(free).power = { kind: random.pick(POWERS), until: time + durations.ride };
}
