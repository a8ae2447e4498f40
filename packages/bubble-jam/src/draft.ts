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

/** A copy of the state, which the stages of a move or a tick mutate in place. */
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

/**
 * Copies the state, lets `change` mutate the copy, and returns it with its effects. The objects
 * inside a bubble are not copied, so `change` must replace them.
 */
export function produce(before: State, change: (draft: Draft) => void): Step<State, Effect> {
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

/** Counts a bubble that comes into play, and returns its id. */
export function countNewBubble({ tally }: State, how: 'fed' | 'fired'): number {
  tally[how]++;
  return tally.fed + tally.fired;
}
