import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../read.ts';
import { replay } from '../record.ts';
import { playouts, type Checks } from './playout.ts';

const NO_OBJECTS = [null, true, 7, NaN, 'junk', ['junk']];
const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });

/** Random input may happen to be valid. Otherwise it must fail as `InputError`, and nothing else. */
function fuzz<T>(inputs: fc.Arbitrary<T>, read: (input: T) => unknown): void {
  const property = fc.property(inputs, (input) => {
    try {
      read(input);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
}

/** `object`, with one of `keys` set to junk. */
function spoiled(object: object, keys: string[]): fc.Arbitrary<object> {
  return fc
    .tuple(fc.constantFrom(...keys), junk)
    .map(([key, value]) => ({ ...object, [key]: value }));
}

export const inputChecks: Checks = {
  'junk configs throw InputError'({ rules, config }) {
    for (const input of [...NO_OBJECTS, { noSuchOption: 1 }]) {
      expect(() => rules.parseConfig(input), JSON.stringify(input)).toThrow(InputError);
    }
    const fields = config as object;
    fuzz(fc.oneof(junk, spoiled(fields, ['board', ...Object.keys(fields)])), (input) =>
      rules.start(rules.parseConfig(input), ''),
    );
  },

  'junk moves throw InputError'({ rules, config }) {
    const state = rules.start(config, '');
    // In some games a plain number is a move.
    const junkMoves = NO_OBJECTS.filter((input) => !rules.moves(state).includes(input));
    for (const input of [...junkMoves, undefined, { noSuchField: 1 }]) {
      expect(() => rules.parseMove(input), JSON.stringify(input)).toThrow(InputError);
    }
    const [move] = rules.moves(state);
    const nearMoves = typeof move === 'object' && move ? spoiled(move, Object.keys(move)) : junk;
    fuzz(fc.oneof(junk, nearMoves), (input) => rules.play(state, rules.parseMove(input)));
  },

  'junk records throw InputError'(subject) {
    const { rules } = subject;
    const [{ record } = expect.unreachable()] = playouts(subject);
    const faults = [
      { format: 2 },
      { game: 'another' },
      { version: rules.version + 1 },
      { config: 'junk' },
      { seed: 7 },
      { moves: 'junk' },
      { moves: [[0, 'junk']] },
      { moves: [[record.ticks + 1, record.moves[0]?.[1]]] },
      { ticks: -1 },
      { ticks: 1e9 },
      { assisted: 'yes' },
    ];
    for (const input of [...NO_OBJECTS, {}, ...faults.map((fault) => ({ ...record, ...fault }))]) {
      expect(() => replay(rules, input)).toThrow(InputError);
    }
    const short = { ...record, moves: [], ticks: 0 };
    fuzz(spoiled(short, ['format', 'game', 'version', 'config', 'seed', 'moves']), (input) =>
      replay(rules, input),
    );
  },
};
