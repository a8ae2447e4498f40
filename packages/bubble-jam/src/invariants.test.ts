import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bot } from './bot/index.ts';
import { gapBetween } from './chain.ts';
import { SPAN } from './field.ts';
import { levels, rules } from './index.ts';

const TICKS = 4000;
/** In steps: the rush, which is the fastest that a chain is driven. */
const LONGEST_STEP = 1400;
const GROWTH = SPAN / 8;

const configs = fc.oneof(
  fc.constantFrom({}, { mode: 'timed' }),
  fc.integer({ min: 1, max: levels.length }).map((level) => ({ mode: 'adventure', level })),
);
/** Random fire alone seldom pops, so the bot plays some of the moves. */
const plays = fc.array(
  fc.record({
    wait: fc.oneof(fc.nat(2), fc.nat(30)),
    move: fc.oneof(
      fc.constantFrom('bot', 'bot', 'bot', 'swap'),
      fc.nat(3599).map((shoot) => ({ shoot })),
    ),
  }),
  { minLength: 20, maxLength: 60 },
);

function faultsIn(before, after) {
  const faults = [];
  const { fed, fired, popped, escaped, missed } = after.tally;
  const inPlay = [...after.shots, ...after.lanes.flatMap(({ bubbles }) => bubbles)];
  if (fed + fired !== new Set(inPlay.map(({ id }) => id)).size + popped + escaped + missed)
    faults.push('lost count');

  after.lanes.forEach(({ bubbles }, lane) => {
    const earlier = before.lanes[lane].bubbles;
    const indexes = new Map(earlier.map(({ id }, index) => [id, index]));
    const growing = earlier.filter(({ size }) => size < SPAN).length;
    let last = -1;
    bubbles.forEach((bubble, index) => {
      const wasAt = indexes.get(bubble.id);
      const was = earlier[wasAt];
      if (gapBetween(bubble, bubbles[index + 1]) < 0) faults.push('overlap');
      if (bubble.size !== SPAN && !bubble.entry) faults.push('stunted');
      if (!Number.isInteger(bubble.at)) faults.push('between steps');
      if (!was && bubble.at > 0 && bubble.size > 0) faults.push('came from nowhere');
      if (!was) return;
      if (wasAt < last) faults.push('out of order');
      // Near the hole, a shot makes its room behind it.
      const [ahead, back] = [bubble.at - was.at, was.at - bubble.at];
      if (
        ahead > LONGEST_STEP + growing * GROWTH ||
        back > Math.max(SPAN / 2, LONGEST_STEP + growing * GROWTH)
      )
        faults.push('jump');
      last = wasAt;
    });
  });
  return faults;
}

test('bubbles never overlap, change order or jump, and all are accounted for', () => {
  const seen = { ticks: 0, pop: 0, hit: 0, power: 0, escape: 0 };
  const property = fc.property(configs, fc.string(), plays, (config, seed, script) => {
    let state = rules.start(rules.parseConfig(config), seed);
    for (let turn = 0; state.time < TICKS && state.status === 'playing'; turn++) {
      const { wait, move: asked } = script[turn % script.length];
      const move = asked === 'bot' ? bot(state) : asked;
      state = (move && rules.play(state, move)?.state) ?? state;
      for (let tick = turn % script.length === 0 ? -1 : 0; tick < wait; tick++) {
        const step = rules.tick(state);
        const faults = faultsIn(state, step.state);
        if (faults.length > 0) throw new Error(`${faults} at tick ${state.time}`);
        for (const { type } of [{ type: 'ticks' }, ...step.effects]) if (type in seen) seen[type]++;
        state = step.state;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 24 });
  expect(seen.ticks).toBeGreaterThan(50_000);
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
