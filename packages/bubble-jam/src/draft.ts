import type { Step } from '@games/core';
import { Random } from '@games/core/kit';
import { copyOf } from './chain.ts';
import { termsOf, type Terms } from './modes.ts';
import { tracksIn, type Track } from './track.ts';
import type { Effect, Lane, State } from './types.ts';

/** A lane, with the track that it rolls on. */
export interface Route {
  lane: Lane;
  track: Track;
}

/** The next state in the making. It is a copy, so the steps of a tick change it in place. */
export interface Draft {
  state: State;
  routes: Route[];
  terms: Terms;
  random: Random;
  effects: Effect[];
}

export function routesOf(state: State, terms = termsOf(state)): Route[] {
  const tracks = tracksIn(terms.course);
  return state.lanes.flatMap((lane, index) =>
    tracks[index] ? { lane, track: tracks[index] } : [],
  );
}

/** Gives the state that `change` makes of a copy. What lies below a bubble is replaced, not changed. */
export function revise(before: State, change: (draft: Draft) => void): Step<State, Effect> {
  const state: State = {
    ...before,
    lanes: before.lanes.map((lane) => ({
      ...lane,
      bubbles: lane.bubbles.map(copyOf),
    })),
    shots: before.shots.map((shot) => ({ ...shot })),
    cannon: { ...before.cannon },
    powers: { ...before.powers },
    tally: { ...before.tally },
  };
  const terms = termsOf(state);
  const random = new Random(state.random);
  const effects: Effect[] = [];
  change({ state, routes: routesOf(state, terms), terms, random, effects });
  state.random = random.state;
  return { state, effects };
}

/** Counts a bubble that comes into play, and gives its id. */
export function admit({ tally }: State, how: 'fed' | 'fired'): number {
  tally[how]++;
  return tally.fed + tally.fired;
}
