import { describe, expect, test } from 'vitest';
import { chain, overhead, placesOf, run, shoot } from './field.fixture.ts';
import { levels, rules, sight, starsOf, termsOf, tracksOf } from './index.ts';

const start = (config) => rules.start(rules.parseConfig(config), 'a');
const emptied = (state) => ({
  ...state,
  lanes: state.lanes.map((lane) => ({ ...lane, bubbles: [] })),
});

describe('endless', () => {
  test('gets faster, and adds colours, at a steady rate in version 1', () => {
    const terms = [0, 2, 4, 9].map((minutes) =>
      termsOf({ mode: 'endless', level: 0, time: minutes * 3600, version: 1 }),
    );
    expect(terms.map(({ colours }) => colours)).toEqual([4, 5, 6, 6]);
    expect(terms.map(({ pace }) => pace)).toEqual([1.3, 1.8, 2.3, 3.55]);
  });

  test('comes in waves, which bring the chain near the jar and take it away again', () => {
    const { states, effects } = run({ ...start({}), lives: 99 }, 105 * 60);
    const shareAt = (seconds) => placesOf(states[60 * seconds])[0] / tracksOf(states[0])[0].length;
    expect(effects.filter(({ type }) => type !== 'escape')).toEqual([
      { type: 'wave', number: 1 },
      { type: 'calm' },
      { type: 'wave', number: 2 },
      { type: 'calm' },
    ]);
    expect([25, 36, 48].map((seconds) => shareAt(seconds) > 0.85)).toEqual([false, true, false]);
    expect(states[36 * 60].tally.escaped).toBe(0);
  });

  test('has faster waves and more colours as it goes on', () => {
    const terms = [30, 140, 250].map((seconds) =>
      termsOf({ mode: 'endless', level: 0, time: 60 * seconds }),
    );
    expect(terms).toMatchObject([
      { wave: 1, colours: 4 },
      { wave: 3, colours: 5 },
      { wave: 5, colours: 6 },
    ]);
    expect(terms[2].pace).toBeGreaterThan(1.5 * terms[0].pace);
  });

  test('has no waves for a fixed chain', () => {
    expect(run(chain('R G B'), 50 * 60).types).toBe('');
  });

  test('rushes in again after the track is cleared', () => {
    const { state } = run(emptied(run(start({}), 600).state), 120);
    expect(state.lanes[0].bubbles.length).toBeGreaterThan(15);
  });

  test('is lost at the tenth escape, and then stands still', () => {
    const { state } = run(start({}), 30_000);
    expect([state.status, state.tally.escaped, rules.moves(state)]).toEqual(['lost', 10, []]);
    expect(rules.tick(state).state).toBe(state);
  });
});

describe('adventure', () => {
  const level = start({ mode: 'adventure' });

  test('stops the feed at the target, and is won when the track is clear', () => {
    const { state, types } = run({ ...level, score: levels[0].target }, 300);
    expect([types, state.tally.fed, state.status]).toEqual(['target', level.tally.fed, 'playing']);
    expect(run(emptied(state), 1).state.status).toBe('won');
    expect(run(emptied(level), 1).state.status).toBe('playing');
  });

  test('is not won by letting the last bubbles escape: more come', () => {
    const bubbles = level.lanes[0].bubbles.slice(0, 2);
    const last = { ...level, isFeeding: false, lanes: [{ ...level.lanes[0], bubbles }] };
    const { state } = run(last, ({ tally }) => tally.escaped === 2);
    expect([state.status, state.lanes[0].bubbles.length]).toEqual(['playing', 8]);
    expect(run(state, 50_000).state.status).toBe('lost');
  });

  test.each([
    [{ status: 'lost' }, 0],
    [{ tally: { escaped: 1 } }, 1],
    [{ time: levels[0].par * 60 + 1 }, 2],
    [{ time: levels[0].par * 60 }, 3],
    [{ time: 1, isRelaxed: true }, 2],
    [{ level: 14, time: 190 * 60, version: 1 }, 3],
    [{ level: 14, time: 190 * 60 + 1, version: 1 }, 2],
  ])('%j earns %i stars', (change, stars) => {
    expect(starsOf({ ...level, status: 'won', ...change })).toBe(stars);
  });
});

describe('timed', () => {
  test('lasts two minutes, however many escape', () => {
    const { state } = run(start({ mode: 'timed' }), 10_000);
    expect([state.time, state.status]).toEqual([7200, 'won']);
    expect([state.tally.escaped > 3, state.lives]).toEqual([true, null]);
  });

  test('gains two seconds from a reaction, and none from a plain pop', () => {
    const { state, pops } = shoot(overhead('Y G G R R G', 'R', { mode: 'timed' }), 3.5);
    expect([pops.map(({ seconds }) => seconds), state.deadline]).toEqual([[0, 2], 7320]);
  });
});

test.each([{}, { mode: 'timed' }, { mode: 'adventure', level: 9 }])(
  'the relaxed pace of %j is slower',
  (config) => {
    const [normal, relaxed] = ['normal', 'relaxed'].map((pace) => start({ ...config, pace }));
    expect(relaxed.lanes[0].speed / normal.lanes[0].speed).toBeCloseTo(0.6, 1);
    expect(placesOf(run(relaxed, 1200).state)[0]).toBeLessThan(
      placesOf(run(normal, 1200).state)[0],
    );
  },
);

test.each(levels.map((_, index) => index + 1))('a fixed chain on level %i is in view', (level) => {
  for (const length of [6, 14]) {
    const laid = chain('R G '.repeat(length / 2), '', { mode: 'adventure', level });
    const state = { ...laid, wasps: undefined };
    const struck = Array.from({ length: 1800 }, (_, half) => sight(state, 2 * half).bubble ?? []);
    // These courses have a bend or a crossing that hides one bubble of the longer chain.
    const hidden = length === 14 && [17, 27, 28].includes(level) ? 1 : 0;
    expect(new Set(struck.flat()).size).toBe(length - hidden);
  }
});

test('a fixed chain that rolls down the hole is not cleared', () => {
  expect(run(chain('R G'), 20_000).state).toMatchObject({ status: 'lost', lives: 8 });
});

describe('a sprint', () => {
  test('has the track and colours of its level, and no target, lives or rank', () => {
    const config = rules.parseConfig({ mode: 'timed', sprint: 7 });
    const state = start(config);
    expect(termsOf(state)).toMatchObject({ course: 'twins', colours: 4, target: Infinity });
    expect([state.lives, state.lanes.length, rules.ranking(config)]).toEqual([null, 2, undefined]);
    expect(() => start({ sprint: 7 })).toThrow('config.sprint is for mode "timed"');
  });

  test('ends after 90 seconds, whatever reacts', () => {
    let [state, deepest] = [start({ mode: 'timed', sprint: 1 }), 0];
    while (state.status === 'playing') {
      const shot = state.time % 20 === 0 && rules.play(state, { shoot: (state.time * 37) % 3600 });
      const step = rules.tick(shot ? shot.state : state);
      deepest = Math.max(deepest, ...step.effects.map(({ depth = 0 }) => depth));
      state = step.state;
    }
    expect(deepest).toBeGreaterThan(1);
    expect([state.deadline, state.status]).toEqual([90 * 60, 'won']);
    expect(state.time).toBeLessThan(95 * 60);
  });
});
