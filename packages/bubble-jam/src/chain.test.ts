import { describe, expect, test } from 'vitest';
import { chain, frontAt, overhead, placesOf, run, shoot, strike } from './field.fixture.ts';
import { rules } from './index.ts';

const stepsOf = (states, id) => {
  const places = states.flatMap(
    (state) => state.lanes[0].bubbles.find((each) => each.id === id)?.at ?? [],
  );
  return places.slice(1).map((at, index) => at - places[index]);
};

describe('the chain', () => {
  test('rushes in, cruises, and slows near the hole', () => {
    const { states } = run(
      rules.start({ mode: 'adventure', level: 1 }, ''),
      (state) => state.tally.escaped > 0,
    );
    const steps = stepsOf(states, 1);
    const cruise = steps[Math.floor(steps.length / 3)];
    expect(cruise).toBe(73);
    expect(steps[30]).toBeGreaterThan(8 * cruise);
    expect(steps.at(-1)).toBeLessThan(cruise / 2);
  });

  test('leaves a part that is cut off standing, until it is reached', () => {
    const start = chain('R G . . B Y');
    const waiting = run(start, 60).state;
    expect(placesOf(waiting).slice(0, 2)).toEqual(placesOf(start).slice(0, 2));
    expect(rules.draw(waiting)).toBe('R G . B Y');
    const { state, after } = run(waiting, 60);
    expect(after).toBe('R G B Y');
    expect(placesOf(state)[0]).toBeGreaterThan(placesOf(start)[0]);
  });

  test.each([1, 6, 100, 1000])(
    'of %i fixed bubbles is ten seconds from the hole, and gets no more',
    (count) => {
      const { state } = run(chain('R '.repeat(count)), 600);
      expect(state.tally).toMatchObject({ fed: count, escaped: 0 });
    },
  );
});

describe('a shot', () => {
  test.each([
    [-0.4, 'Y R G B'],
    [0.3, 'R Y G B'],
    [0.7, 'R Y G B'],
    [1.3, 'R G Y B'],
    [2.4, 'R G B Y'],
  ])('at %d slides in on the side that it struck: %s', (place, after) => {
    expect(shoot(overhead('R G B', 'Y'), place)).toMatchObject({ after, types: 'stay' });
  });

  test.each([-0.4, 0.5, 2.4])(
    'at %d makes room at an even pace, and holds up no bubble',
    (place) => {
      const { states } = run(strike(overhead('R G B', 'Y'), place), 8);
      for (const id of [1, 2, 3, 4]) expect(new Set(stepsOf(states, id)).size).toBe(1);
      expect(stepsOf(states, 3)[0]).toBe(states[0].lanes[0].speed);
    },
  );

  test('pops a run of three, and leaves a pair', () => {
    expect(shoot(overhead('B R R Y', 'R'), 1.5).after).toMatch(/^B [. ]+Y$/);
    expect(shoot(overhead('B R Y', 'R'), 0.5).after).toBe('B R R Y');
  });

  test('does not count a run across a gap', () => {
    expect(shoot(overhead('R B . . . . . . . . G R', 'R'), 11.3).pops).toEqual([]);
  });

  test('never passes through a bubble, at any angle', () => {
    const start = chain('R G B Y '.repeat(25));
    for (let angle = 0; angle < 3600; angle += 7) {
      const { types } = run(
        rules.play(start, { shoot: angle }).state,
        (state) => state.shots.length === 0,
      );
      expect(types, `at ${angle}`).toBe('strike');
    }
  });

  test('flies over a tunnel', () => {
    const start = frontAt(chain('R G B', 'Y', { mode: 'adventure', level: 4 }), 195_000);
    expect(strike(start, 1).tally.missed).toBe(1);
  });

  test('at a crossing strikes the bubble on the bridge', () => {
    const board = `R ${'. '.repeat(11)}G`;
    const start = frontAt(chain(board, 'Y', { mode: 'adventure', level: 6 }), 197_000);
    expect(rules.draw(strike(start, 0))).toMatch(/^(Y R|R Y) /);
  });

  test('can follow another at once', () => {
    const start = overhead('B R G', 'R R');
    const twice = [2700, 2700].reduce(
      (state, angle) => rules.play(state, { shoot: angle }).state,
      start,
    );
    expect(run(twice, 30).pops).toMatchObject([{ colour: 'R', points: 30 }]);
  });
});

describe('a reaction', () => {
  test('lets one good shot clear G G R R G G', () => {
    const { state, types, pops } = shoot(overhead('G G R R G G', 'R'), 2.5);
    expect(types).toBe('pop hit pop clear');
    expect(pops).toMatchObject([
      { depth: 1, points: 30 },
      { depth: 2, points: 100 },
    ]);
    expect([rules.status(state), rules.draw(state), rules.score(state)]).toEqual(['won', '', 380]);
  });

  test('goes on, and scores more at each depth', () => {
    const { pops, after } = run(strike(overhead('Y B B G G R R G B', 'R'), 5.5), 150);
    expect(pops.map(({ colour, points }) => colour + points)).toEqual(['R30', 'G60', 'B90']);
    expect(after).toBe('Y');
  });

  test('pulls the front part back, and throws back the part that it hits', () => {
    const { states, types, after } = run(overhead('Y G . . . G B'), 60);
    expect([types, after]).toEqual(['hit', 'Y G G B']);
    expect(Math.min(...stepsOf(states, 1))).toBeLessThan(-500);
    expect(Math.min(...stepsOf(states, 4))).toBeLessThan(-200);
  });

  test('stops pulling as soon as a new bubble makes the ends differ', () => {
    const pulling = run(overhead('Y G . . . . . . . . G B', 'R'), 5).state;
    const { states, types } = run(strike(pulling, 9.4), 30);
    expect(rules.draw(states[0])).toMatch(/\. R G B$/);
    expect(new Set(stepsOf(states, 1))).toEqual(new Set([0]));
    expect(types).toBe('stay');
  });
});

describe('points', () => {
  test('grow with the run', () => {
    expect(shoot(overhead('B R R R R Y', 'R'), 2.5).pops[0].points).toBe(70);
  });

  test('grow with a streak, which a miss ends', () => {
    const start = { ...overhead('B R R Y', 'R R'), streak: 3 };
    expect(shoot(start, 1.5).pops).toMatchObject([{ streak: 4, points: 60 }]);
    expect(run(rules.play(start, { shoot: 900 }).state, 30).state.streak).toBe(0);
  });

  test('grow for a shot through a gap, but not for one at its end', () => {
    // The gap is on the inner ring, straight above the cannon, and the reds are on the outer.
    const start = overhead('B R R Y', 'R');
    const [lane] = start.lanes;
    const inner = [334_000, 316_000].map((at, index) => ({
      ...lane.bubbles[0],
      id: 90 + index,
      colour: 'GP'[index],
      at,
    }));
    const behindGap = { ...start, lanes: [{ ...lane, bubbles: [...inner, ...lane.bubbles] }] };
    const { pops } = run(rules.play(behindGap, { shoot: 2700 }).state, 40);
    expect(pops).toMatchObject([{ isThroughGap: true, points: 130 }]);
    expect(shoot(overhead('B . . . . R R', 'R'), 4.3).pops).toMatchObject([
      { isThroughGap: false },
    ]);
  });
});
