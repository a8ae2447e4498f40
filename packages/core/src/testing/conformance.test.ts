import { describe, expect, test } from 'vitest';
import { readObject, setupGame, turnControls } from '../kit.ts';
import { climbMachine, climbRules, hopMachine, hopRules } from '../toys.fixture.ts';
import { conformance } from './index.ts';
import { inputChecks } from './input-checks.ts';
import { machineChecks } from './machine-checks.ts';
import { notationChecks, rulesChecks } from './rules-checks.ts';

conformance(climbRules, climbMachine, [{}, { board: '990' }], { notation: true });
conformance(hopRules, hopMachine, [{}, { board: '19' }], { notation: true });

describe('a game with no notation', () => {
  const rules = {
    ...climbRules,
    parseConfig: (input) => ({ ...readObject('config', input, []) }),
    start: () => ({ height: 990 }),
    draw: undefined,
  };
  const { parts, context } = setupGame(rules);
  conformance(rules, parts.createMachine({ ...climbMachine.config, context }));
});

describe('the suite catches', () => {
  const checks = { ...rulesChecks, ...notationChecks, ...inputChecks, ...machineChecks };
  const subject = { rules: climbRules, machine: climbMachine, config: { board: '0' } };
  let starts = 0;

  test.each([
    ['the same seed and moves give the same game', { start: () => ({ height: starts++ }) }],
    [
      'config, moves, states and effects are plain JSON',
      { start: () => ({ height: 0, seen: new Set() }) },
    ],
    ['a state is never mutated', { score: (state) => state.height++ }],
    ['every listed move is legal, and reads back', { moves: () => ['one', 'three'] }],
    ['a game in play has a move or a clock, and a finite score', { moves: () => [] }],
    ['the notation reads back at rest', { draw: ({ height }) => String(height + 1) }],
    ['junk configs throw InputError', { parseConfig: (input) => ({ board: input.board.trim() }) }],
    ['junk boards throw InputError', { parseConfig: (input) => input }],
    ['junk moves throw InputError', { parseMove: (input) => input }],
    ['the machine ends where replay does', { start: () => ({ height: 1 }) }],
  ])('rules that break "%s"', (name, fault) => {
    expect(() => checks[name](subject)).not.toThrow();
    expect(() => checks[name]({ ...subject, rules: { ...climbRules, ...fault } })).toThrow();
  });

  test('a machine with no way out of animating', () => {
    const { parts, context } = setupGame(climbRules);
    const machine = parts.createMachine({
      context,
      initial: 'idle',
      on: turnControls,
      states: {
        idle: { on: { move: { guard: 'isLegal', actions: 'play', target: 'animating' } } },
        animating: {},
      },
    });
    const check = checks['no order of events leaves the machine stuck'];
    expect(() => check({ ...subject, machine })).toThrow(/Counterexample/);
  });
});
