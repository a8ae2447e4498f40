import { expect, test } from 'vitest';
import { chain, overhead, shoot } from './field.fixture.ts';
import { rules } from './index.ts';

const loaded = ({ cannon }) => cannon.current.colour + cannon.next.colour;
const fire = (state) => ({ ...rules.play(state, { shoot: 900 }).state, shots: [] });

function dealt(state, count) {
  return count === 0 ? '' : state.cannon.current.colour + dealt(fire(state), count - 1);
}

test('the ammo comes in order, and then only colours that are on the track', () => {
  expect(dealt(chain('R G', 'P O Y'), 40)).toMatch(/^POY(?=.*R)(?=.*G)[RG]+$/);
});

test('a swap changes the two over', () => {
  expect(loaded(rules.play(chain('R', 'P O'), 'swap').state)).toBe('OP');
});

test('a loaded colour changes when its last bubble pops, unless it was given', () => {
  const start = overhead('R R B', 'R R');
  const dealtRed = { ...start, cannon: { ...start.cannon, next: { colour: 'R', isGiven: false } } };
  expect(loaded(shoot(dealtRed, 0.5).state)).toBe('BB');
  expect(loaded(shoot(start, 0.5).state)).toBe('RB');
});

test('eight shots can be in the air, and a swap is legal even then', () => {
  let state = chain('R');
  for (let shot = 0; shot < 8; shot++) state = rules.play(state, { shoot: 0 }).state;
  expect(rules.play(state, { shoot: 0 })).toBeUndefined();
  expect(rules.moves(state)).toEqual(['swap']);
});
