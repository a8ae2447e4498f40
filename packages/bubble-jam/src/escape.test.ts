import { describe, expect, test } from 'vitest';
import { bot } from './bot/index.ts';
import { aimAt, chain, frontAt, overhead, placesOf, run } from './field.fixture.ts';
import { SPAN } from './field.ts';
import { rules, tracksOf } from './index.ts';

const [{ length }] = tracksOf(chain(''));
const hasEscaped = ({ tally }) => tally.escaped > 0;
const fire = (state, shoot) => rules.play(state, { shoot }).state;

/** On the last life, with the front some steps from the jar. */
const nearJar = (board, ammo, steps, version) => ({
  ...frontAt(chain(board, ammo, {}, version), length - steps),
  lives: 1,
});

describe('an escape', () => {
  test.each([
    [0, 0],
    [30, 2],
    [610, 31],
    [5000, 100],
  ])('from a score of %i costs %i', (score, points) => {
    const { state, effects } = run({ ...nearJar('R G', '', 1), score }, hasEscaped);
    expect([effects[0].points, state.score]).toEqual([points, score - points]);
  });

  test('costs 100 in version 1, down to 0', () => {
    const start = { ...nearJar('R G B Y', '', 1, 1), lives: 3, score: 150 };
    expect(run(start, 1000).effects.map(({ points }) => points)).toEqual([100, 50, 0]);
  });

  test('leaves over half of the score, though ten end the game', () => {
    const { state } = run({ ...rules.start({ mode: 'endless' }, 'a'), score: 610 }, 100_000);
    expect(state).toMatchObject({ status: 'lost', score: 361 });
  });

  test('rolls the chain back whole, so that the next is over ten seconds away', () => {
    const first = run({ ...nearJar('R G B Y '.repeat(25), '', 1), lives: 3 }, hasEscaped).state;
    const { state, after } = run(first, 150);
    expect(placesOf(state)[0] / length).toBeCloseTo(0.7, 1);
    expect(after).toBe(rules.draw(first));
    expect(run(state, 600).state.lives).toBe(2);
  });

  test('rolls back both chains of a double track', () => {
    const start = rules.start({ mode: 'adventure', level: 7 }, 'a');
    const { state } = run(run(start, hasEscaped).state, 600);
    expect(state.tally.escaped).toBe(1);
  });
});

describe('on the last life', () => {
  const BOARD = 'R R G B Y G B Y';

  test.each([1, 200, 1000, SPAN, 2 * SPAN])('a matching shot saves it from %i steps', (steps) => {
    for (const place of [-0.4, 0, 0.5, 1]) {
      const start = nearJar(BOARD, 'R', steps);
      const { state, types } = run(fire(start, aimAt(start, place)), 90);
      expect([state.status, types], `at ${place}`).toEqual(['playing', 'strike pop']);
    }
  });

  test('that shot loses in version 1', () => {
    const start = nearJar(BOARD, 'R', 1000, 1);
    expect(run(fire(start, aimAt(start, 0.5)), 30).state.status).toBe('lost');
  });

  test('a pop further back saves it too, since nothing pushes the front', () => {
    const start = nearJar('G B R R Y G B Y', 'R', 1);
    expect(run(fire(start, bot(start).shoot), 90).state.status).toBe('playing');
  });

  test.each([-0.4, 0.5, 3])('a shot at %d that pops nothing loses no sooner', (place) => {
    const start = nearJar(BOARD, 'P', SPAN);
    const { state, types } = run(fire(start, aimAt(start, place)), 1000);
    expect(types).toBe('strike stay escape');
    expect(state.time).toBeGreaterThanOrEqual(run(start, 1000).state.time);
  });

  test('steady fire puts off the end by a second, and no more', () => {
    let state = nearJar(BOARD, '', 1);
    while (state.status === 'playing') {
      state = rules.tick(state.time % 10 === 0 ? fire(state, 0) : state).state;
    }
    expect(state.time).toBe(61);
  });
});

describe('as the time runs out', () => {
  function lastShot(board, version) {
    const start = { ...overhead(board, 'R', { mode: 'timed' }, version), deadline: 1 };
    return fire(start, bot(start).shoot);
  }

  test('a shot in the air still scores, and no other can follow it', () => {
    const late = rules.tick(lastShot('B R R Y')).state;
    expect(rules.moves(late)).toEqual(['swap']);
    expect(run(late, 100).state).toMatchObject({ score: 30, status: 'lost' });
  });

  test('its reaction wins more time', () => {
    expect(run(lastShot('Y G G R R G'), 100).state).toMatchObject({
      deadline: 121,
      status: 'playing',
    });
  });

  test('version 1 ends at once', () => {
    expect(run(lastShot('B R R Y', 1), 100).state).toMatchObject({ time: 1, score: 0 });
  });
});
