import { conformance } from '@games/core/testing';
import { expect, test } from 'vitest';
import { machine } from './machine.ts';
import { rules } from './rules.ts';

conformance(rules, machine, [{}], { notation: true });

test('a press switches a cross, which does not wrap round the edge', () => {
  const board = `
    . . . . O
    . . . . O
    . . . . .
    . . . . .
    . . . . .`;
  const { state } = rules.play(rules.start(rules.parseConfig({ board }), ''), 9);
  expect(rules.draw(state).split('\n')).toEqual([
    '. . . . .',
    '. . . O .',
    '. . . . O',
    '. . . . .',
    '. . . . .',
  ]);
});
