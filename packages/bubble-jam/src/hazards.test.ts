import { describe, expect, test } from 'vitest';
import { bot } from './bot/index.ts';
import { aimAt, chain, frontAt, overhead, run, shoot } from './field.fixture.ts';
import { directionOf, distance, pointOn } from './field.ts';
import { cannonOf, rules, sight, tracksOf, waspsOf } from './index.ts';

const level = (number) => ({ mode: 'adventure', level: number });
const bubblesOf = (state) => state.lanes[0].bubbles;

/** A chain above the cannon, in which a small letter is a sugared bubble. */
function sugared(board, ammo) {
  const state = overhead(board.toUpperCase(), ammo);
  board.split(' ').forEach((cell, index) => {
    bubblesOf(state)[index].isSugared = cell !== cell.toUpperCase();
  });
  return state;
}

describe('a sugared bubble', () => {
  test('is cracked by one pop, and taken by the next', () => {
    const { state, types, after, pops } = shoot(sugared('B r R G', 'R R R'), 1.5);
    expect([types, after, pops[0].points]).toEqual(['crack pop', 'B R . G', 30]);
    expect(pops[0].bubbles).toHaveLength(2);
    expect(bubblesOf(state).some(({ isSugared }) => isSugared)).toBe(false);
  });

  test('keeps two matching ends apart', () => {
    expect(shoot(sugared('G G r R G', 'R'), 2.5).pops).toHaveLength(1);
  });

  test('is only cracked by a reaction, which then pops nothing', () => {
    const { types, after } = shoot(sugared('g g R R g', 'R'), 2.5);
    expect([types, after]).toEqual(['pop hit crack', 'G G G']);
  });

  test('is only cracked by a bomb', () => {
    const state = sugared('b R R', 'R');
    bubblesOf(state)[1].power = { kind: 'bomb', until: Infinity };
    expect(shoot(state, 1.5)).toMatchObject({ types: 'power crack pop', after: 'B' });
  });

  test('is fed from level 8, and never in version 2', () => {
    const hasSugar = (number, version) =>
      bubblesOf(run(rules.start(level(number), 'a', version), 300).state).some(
        (each) => each.isSugared,
      );
    expect([hasSugar(7), hasSugar(8), hasSugar(8, 2)]).toEqual([false, true, false]);
  });

  test('makes the bot prefer a run without it', () => {
    const state = sugared('Y r r Y B R R G', 'R R');
    expect(run(rules.play(state, bot(state)).state, 90).types).toBe('strike pop');
  });
});

describe('a cannon that sails', () => {
  const start = chain('R G B Y '.repeat(3), 'P', level(15));

  test('goes there and back, and says when it turns', () => {
    const { states, types } = run(start, 720);
    const xs = [0, 180, 540, 720].map((time) => Math.round(cannonOf(states[time]).x));
    expect([xs, types]).toEqual([[480, 650, 310, 480], 'turn turn']);
  });

  test('fires from where it is, and the shot does not follow it', () => {
    const { state } = run(start, 200);
    const angle = aimAt(state, 2);
    const { effects } = run(rules.play(state, { shoot: angle }).state, 30);
    const strike = effects.find(({ type }) => type === 'strike');
    const ray = { origin: cannonOf(state), direction: directionOf(angle) };
    const onLine = pointOn(ray, distance(ray.origin, strike));
    expect(distance(onLine, strike)).toBeLessThan(0.001);
    expect(sight(state, angle).flown).toBeCloseTo(distance(ray.origin, strike), -2);
  });
});

describe('a wasp', () => {
  const start = chain('B R R G', 'R R', level(24));

  test('takes a shot, ends the streak, and is away for three seconds', () => {
    const { state, types } = run(rules.play({ ...start, streak: 4 }, { shoot: 0 }).state, 5);
    expect([types, state.streak, state.tally.missed, state.shots]).toEqual(['block', 0, 1, []]);
    const isBlockedAt = (time) => {
      const { x, y } = waspsOf({ ...state, time })[0];
      const angle = Math.round(3600 + (Math.atan2(y - 360, x - 480) * 1800) / Math.PI) % 3600;
      return sight({ ...state, time, wasps: [state.wasps[0]].concat(1e9, 1e9) }, angle).isBlocked;
    };
    expect([170, 190].map(isBlockedAt)).toEqual([undefined, true]);
  });

  test.each([24, 28])('on level %i stops just the shots that the guide says it will', (number) => {
    const { state } = run(chain('B R R G', 'R', level(number)), 77);
    const angles = Array.from({ length: 120 }, (_, index) => 30 * index);
    const stopped = angles.filter((angle) =>
      run(rules.play(state, { shoot: angle }).state, 10).types.includes('block'),
    );
    expect(stopped.length).toBeGreaterThan(20);
    expect(angles.filter((angle) => sight(state, angle).isBlocked)).toEqual(stopped);
  });

  test('is not hit by the bot on its way to a run', () => {
    const { states } = run(start, 600);
    const times = states.filter((state) => state.time % 10 === 0);
    const isHidden = (state) => sight(state, aimAt(state, 1.5)).isBlocked;
    expect(times.filter(isHidden).length).toBeGreaterThan(5);
    for (const state of times) {
      const { types } = run(rules.play(state, bot(state)).state, 45);
      expect(types).toMatch(isHidden(state) ? /./ : /pop/);
      expect(types).not.toContain('block');
    }
  });
});

test('a chain says when its front enters a tunnel', () => {
  const state = chain('R G B', '', level(4));
  const [[mouth]] = tracksOf(state)[0].tunnels;
  expect(run(frontAt(state, mouth - 500), 120).types).toBe('tunnel');
});
