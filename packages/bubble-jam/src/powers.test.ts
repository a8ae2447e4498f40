import { expect, test } from 'vitest';
import { overhead, placesOf, run, shoot, strike } from './field.fixture.ts';
import { durations, rules } from './index.ts';

/** A shot at 6.5 pops the reds, and the first of them carries the power-up. */
function carrying(kind) {
  const state = overhead('Y B Y B Y B R R G P G P G P', 'R');
  const [lane] = state.lanes;
  const bubbles = lane.bubbles.with(6, { ...lane.bubbles[6], power: { kind, until: 999 } });
  return { ...state, lanes: [{ ...lane, bubbles }] };
}

const speedOf = (state) => placesOf(run(state, 1).state).at(-1) - placesOf(state).at(-1);

test.each([
  ['slow', 29],
  ['reverse', -260],
])('%s changes the speed to %i for a while', (kind, speed) => {
  const { state, types } = run(strike(carrying(kind), 6.5), 50);
  expect([types, speedOf(state)]).toEqual(['power pop', speed]);
  expect(speedOf(run(state, durations[kind]).state)).toBeGreaterThanOrEqual(95);
});

test('a bomb takes all that is near it, of any colour', () => {
  const { pops } = shoot(carrying('bomb'), 6.5);
  expect(pops[0].bubbles.map(({ colour }) => colour).join('')).toBe('RRRYB');
});

test('the guide lasts 15 seconds', () => {
  const { state } = shoot(carrying('guide'), 6.5);
  expect(state.powers.guide - state.poppedAt).toBe(900);
});

test('a power-up comes onto a bubble, and leaves it after a while', () => {
  const carrierIn = (state) => state.lanes[0].bubbles.find(({ power }) => power);
  const { state } = run(rules.start({ mode: 'endless' }, 'a'), carrierIn);
  const powerAfter = (ticks) =>
    run(state, ticks).state.lanes[0].bubbles.find(({ id }) => id === carrierIn(state).id).power;
  expect(powerAfter(durations.ride - 1)).toBe(carrierIn(state).power);
  expect(powerAfter(durations.ride)).toBeNull();
});
