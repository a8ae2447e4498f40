import { describe, expect, test } from 'vitest';
import { chain, overhead, run, shoot } from './field.fixture.ts';
import { levels, rules, sight, starsOf, termsOf } from './index.ts';

const start = (config) => rules.start(rules.parseConfig(config), 'a');
const emptied = (state) => ({
  ...state,
  lanes: state.lanes.map((lane) => ({ ...lane, bubbles: [] })),
});

describe('endless', () => {
  test('gets faster, and adds colours', () => {
    const terms = [0, 2, 4, 9].map((minutes) =>
      termsOf({ mode: 'endless', level: 0, time: minutes * 3600 }),
    );
    expect(terms.map(({ colours }) => colours)).toEqual([4, 5, 6, 6]);
    expect(terms.map(({ pace }) => pace)).toEqual([1.3, 1.8, 2.3, 3.55]);
  });

  test('rushes in again after the track is cleared', () => {
    const { state } = run(emptied(run(start({}), 600).state), 120);
    expect(state.lanes[0].bubbles.length).toBeGreaterThan(15);
  });

  test('is lost at the tenth escape, and then stands still', () => {
    const { state } = run(start({}), 10_000);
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
    expect(run(state, 20_000).state.status).toBe('lost');
  });

  test.each([
    [{ status: 'lost' }, 0],
    [{ tally: { escaped: 1 } }, 1],
    [{ time: levels[0].par * 60 + 1 }, 2],
    [{ time: levels[0].par * 60 }, 3],
  ])('%j earns %i stars', (change, stars) => {
    expect(starsOf({ ...level, status: 'won', ...change })).toBe(stars);
  });
});

describe('timed', () => {
  test('lasts two minutes, however many escape', () => {
    const { state } = run(start({ mode: 'timed' }), 10_000);
    expect([state.time, state.status]).toEqual([7200, 'won']);
    expect(state.tally.escaped).toBeGreaterThan(10);
  });

  test('gains two seconds from a reaction, and none from a plain pop', () => {
    const { state, pops } = shoot(overhead('Y G G R R G', 'R', { mode: 'timed' }), 3.5);
    expect([pops.map(({ seconds }) => seconds), state.deadline]).toEqual([[0, 2], 7320]);
  });
});

test.each(levels.map((_, index) => index + 1))('a fixed chain on level %i is in view', (level) => {
  for (const length of [6, 14]) {
    const state = chain('R G '.repeat(length / 2), '', { mode: 'adventure', level });
    const struck = Array.from({ length: 1800 }, (_, half) => sight(state, 2 * half).bubble ?? []);
    expect(new Set(struck.flat()).size).toBe(length);
  }
});

test('a fixed chain that rolls down the hole is not cleared', () => {
  expect(run(chain('R G'), 20_000).state).toMatchObject({ status: 'lost', lives: 8 });
});
