import { conformance } from '@games/core/testing';
import { expect, test } from 'vitest';
import { machine } from './machine.ts';
import { bot, rules } from './rules.ts';

conformance(rules, machine, [{}], { notation: true });

function play(player) {
  let state = rules.start({}, 'a');
  while (rules.status(state) === 'playing') {
    const move = player(state);
    state = (move ? rules.play(state, move) : rules.tick(state)).state;
  }
  return state.caught;
}

test('the bot catches many apples before they come too fast, and standing still catches few', () => {
  expect(play(bot)).toBeGreaterThan(30);
  expect(play(() => undefined)).toBeLessThan(5);
});
