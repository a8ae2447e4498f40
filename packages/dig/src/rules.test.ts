import { replay } from '@games/core';
import { conformance } from '@games/core/testing';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { machine, rules } from './index.ts';
import { race } from './race.fixture.ts';

conformance(
  rules,
  machine,
  [{}, { difficulty: 'hard' }, { limit: 2 }, { board: 'r G D\nH K S\nB B Y\nR G Y' }],
  {
    notation: true,
  },
);

describe('version 1', () => {
  const first = { ...rules, version: 1, start: (config, seed) => rules.start(config, seed, 1) };
  const context = ({ input }) => machine.config.context({ input: { ...input, version: 1 } });
  const pinned = createMachine({ ...machine.config, context }, machine.implementations);
  conformance(first, pinned, [{ difficulty: 'hard' }], { notation: true });
});

test.each([
  [{ board: 'r G\nB' }, 'config.board row 2 has 1 cell, but row 1 has 2.'],
  [{ board: 'r G\nB Z' }, 'config.board row 2, column 2 must be "." or one of R G B Y P'],
  [{ board: 'z G' }, 'config.board row 1, column 1 must be'],
  [{ board: 'rG\nBY' }, 'config.board row 1, column 1 must be'],
  [{ board: 'R G' }, 'config.board has no player.'],
  [{ board: 'r G\nB @' }, 'a player at row 1, column 1 and another at row 2, column 2'],
  [{ board: `r\n${'G\n'.repeat(2000)}` }, 'config.board has 2001 rows. The limit is 2000.'],
  [{ limit: 0 }, 'config.limit must be'],
  [{ difficulty: 'brutal' }, 'config.difficulty must be one of "easy", "classic"'],
])('bad config %# is refused, and says where', (config, message) => {
  expect(() => rules.parseConfig(config)).toThrow(message);
});

test('each difficulty has its own list, on which the lowest time is best', () => {
  const rankingOf = (config) => rules.ranking(rules.parseConfig(config));
  expect([{}, { difficulty: 'deep' }, { board: 'r' }].map(rankingOf)).toEqual([
    { board: 'dig-classic-v2', best: 'lowest' },
    { board: 'dig-deep-v2', best: 'lowest' },
    undefined,
  ]);
});

test.each([
  [1, [14150, 13000, 16917, 64350]],
  [2, [27067, 39867, 25567, 118667]],
])('the golden races of version %i take the time that they always have', (version, expected) => {
  const moves = Array.from({ length: 900 }, (_, turn) => ['dig', 'left', 'dig', 'right'][turn % 4]);
  const scores = ['easy', 'classic', 'hard', 'deep'].map((difficulty) =>
    rules.score(race(rules.start({ difficulty }, 'golden', version), ...moves).state),
  );
  expect(scores).toEqual(expected);
});

// Each file holds records with the endings that they had when it was written. Never regenerate them.
const released = ['release-0.1.0', 'version-2'].flatMap((name) =>
  readFileSync(`${import.meta.dirname}/${name}.fixture.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
);

test.each(released)('a released record of $name ends as it did', ({ record, ending }) => {
  const state = replay(rules, record);
  const [score, status, position] = [rules.score(state), rules.status(state), rules.draw(state)];
  expect({ score, status, position }).toEqual(ending);
});
