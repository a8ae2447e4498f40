import type { Status } from '@games/core';
import { restock } from './cannon.ts';
import type { Draft, Route } from './draft.ts';
import { drive } from './drive.ts';
import { feed, sendEncore } from './feed.ts';
import { fly } from './flight.ts';
import { POINTS } from './points.ts';
import { resolve } from './pop.ts';
import { scatterPowers } from './powers.ts';
import { placeOn } from './track.ts';
import type { State } from './types.ts';

export function tick(draft: Draft): void {
  const { state, routes, terms, effects } = draft;
  state.time++;
  for (const route of routes) {
    drive(draft, route);
    resolve(draft, route);
    swallow(draft, route);
  }
  state.shots = state.shots.filter((shot) => fly(draft, shot));

  if (state.isFeeding && state.score >= terms.target) {
    state.isFeeding = false;
    effects.push({ type: 'target' });
  }
  if (state.isFeeding) for (const lane of state.lanes) feed(draft, lane);
  scatterPowers(draft);
  restock(draft);
  state.status = statusOf(state);
}

/** The hole takes what has reached it. */
function swallow(draft: Draft, { lane, track }: Route): void {
  const { state, effects } = draft;
  const { bubbles } = lane;
  for (let [front] = bubbles; front && front.at >= track.length; [front] = bubbles) {
    bubbles.shift();
    const points = Math.min(POINTS.escape, state.score);
    state.score -= points;
    state.tally.escaped++;
    if (state.lives) state.lives--;
    const { x, y } = placeOn(track, track.length);
    effects.push({ type: 'escape', colour: front.colour, points, x, y });
    // A level is not cleared by watching its last bubbles go.
    if (!state.isFeeding && !state.isFixed && isEmpty(state)) sendEncore(draft, lane);
  }
}

const isEmpty = ({ lanes }: State): boolean => lanes.every(({ bubbles }) => bubbles.length === 0);

export function statusOf(state: State): Status {
  const { lives, isFeeding, isFixed, deadline, time, poppedAt, tally } = state;
  if (lives === 0) return 'lost';
  if (!isFeeding && isEmpty(state)) {
    // A short fixed chain could be "cleared" by watching it go down the hole.
    return isFixed && tally.escaped > 0 && poppedAt !== time ? 'lost' : 'won';
  }
  if (deadline === null || time < deadline) return 'playing';
  return isFeeding ? 'won' : 'lost';
}
