import { Random } from '@games/core/kit';
import { expect, test } from 'vitest';
import { chain, run } from '../field.fixture.ts';
import { levels, rules } from '../index.ts';
import { bot } from './index.ts';

function playOut(level, player, version) {
  const shots = [];
  let state = rules.start({ mode: 'adventure', level }, 'test', version);
  while (state.status === 'playing') {
    const move = player(state);
    if (move?.shoot !== undefined) shots.push(state.time);
    state = rules.tick(move ? rules.play(state, move).state : state).state;
  }
  return { status: state.status, shots };
}

const LEVELS = levels.map((_, index) => index + 1);

test.each(LEVELS)('it clears level %i, at three shots a second or fewer', (level) => {
  const { status, shots } = playOut(level, bot);
  expect(status).toBe('won');
  expect(
    Math.min(...shots.slice(1).map((time, index) => time - shots[index])),
  ).toBeGreaterThanOrEqual(20);
});

test.each([1, 7, 14])('it clears level %i of version 1', (level) => {
  expect(playOut(level, bot, 1).status).toBe('won');
});

test.each([...LEVELS.slice(3, 15), 22])('random fire loses level %i', (level) => {
  const random = Random.fromSeed('fire');
  const fire = ({ time }) => (time % 20 === 0 ? { shoot: random.below(3600) } : undefined);
  expect(playOut(level, fire).status).toBe('lost');
});

test('it prefers the run that sets off a reaction', () => {
  const start = chain('B R R Y G G R R G', 'R R');
  expect(run(rules.play(start, bot(start)).state, 90).types).toBe('strike pop hit pop');
});

test('it swaps when the next colour pops and this one does not', () => {
  expect(bot(chain('B R R Y', 'G R'))).toBe('swap');
});

test('it does not look at the generator or at the ammo to come', () => {
  const { state } = run(rules.start({ mode: 'endless' }, 'a'), 300);
  expect(bot({ ...state, random: null, cannon: { ...state.cannon, ammo: null } })).toEqual(
    bot(state),
  );
});
