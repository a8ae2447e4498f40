import { FULL_TURN, SPAN } from './field.ts';
import { cannonOf, placeOn, rules, tracksOf } from './index.ts';

export const chain = (board, ammo = '', more = {}, version) =>
  rules.start(rules.parseConfig({ board, ammo, ...more }), '', version);

/** Ticks some times, or until a state passes a test. Returns the states and effects on the way. */
export function run(start, until) {
  const states = [start];
  const effects = [];
  const isDone = typeof until === 'number' ? () => states.length > until : until;
  while (!isDone(states.at(-1)) && states.at(-1).status === 'playing') {
    const step = rules.tick(states.at(-1));
    states.push(step.state);
    effects.push(...step.effects);
  }
  const state = states.at(-1);
  const types = effects.map(({ type }) => type).join(' ');
  const pops = effects.filter(({ type }) => type === 'pop');
  return { state, states, effects, pops, types, after: rules.draw(state) };
}

/** The angle to a place in the first chain, counted in bubbles from its front: 0.5 is between the first two. */
export function aimAt(state, place) {
  const { x, y } = placeOn(tracksOf(state)[0], placesOf(state)[0] - place * SPAN);
  const cannon = cannonOf(state);
  const turns = Math.atan2(y - cannon.y, x - cannon.x) / (2 * Math.PI);
  return Math.round((turns + 1) * FULL_TURN) % FULL_TURN;
}

/** Fires at such a place. The chain is held still while the shot flies, so that a test need not lead it. */
export function strike(state, place) {
  let step = rules.play(state, { shoot: aimAt(state, place) });
  while (step.state.shots.length > 0) step = rules.tick({ ...step.state, lanes: state.lanes });
  return step.state;
}

/** Fires as `strike` does, and lets a second and a half pass. */
export const shoot = (state, place) => run(strike(state, place), 90);

/** Moves a chain along, so that its front is some steps from the start. */
export function frontAt(state, front) {
  const [lane] = state.lanes;
  const by = Math.round(front) - lane.bubbles[0].at;
  const bubbles = lane.bubbles.map((bubble) => ({ ...bubble, at: bubble.at + by }));
  return { ...state, lanes: state.lanes.with(0, { ...lane, bubbles }) };
}

/** A chain whose middle is straight above the cannon. */
export const overhead = (board, ammo, more, version) =>
  frontAt(chain(board, ammo, more, version), 52_000 + ((board.split(' ').length - 1) / 2) * SPAN);

export const placesOf = (state) => state.lanes[0].bubbles.map(({ at }) => at);
