import type { GameContext, Rules } from '@games/core';
import { countOf } from '../numbers.ts';

const MOVES_A_LINE = 6;

const json = (value: unknown): string => JSON.stringify(value);

/** A vitest file that replays a game to where it stands, and expects to find it there. */
export function toTestCase(rules: Rules, { record, state }: GameContext): string {
  const { moves, ...rest } = record;
  const fields = Object.entries(rest).map(([key, value]) => `    ${key}: ${json(value)},`);
  const moveLines = Array.from({ length: Math.ceil(moves.length / MOVES_A_LINE) }, (_, line) => {
    const some = moves.slice(line * MOVES_A_LINE, (line + 1) * MOVES_A_LINE);
    return `      ${some.map(json).join(', ')},`;
  });
  const rows = rules.draw(state).split('\n');
  const ticks = rules.tick ? ` and ${countOf(record.ticks, 'tick')}` : '';

  return [
    `import { rules } from ${json(`@games/${rules.id}`)};`,
    'import { replay } from "@games/core";',
    'import { expect, test } from "vitest";',
    '',
    `test(${json(`${rules.id} after ${countOf(moves.length, 'move')}${ticks}`)}, () => {`,
    '  const state = replay(rules, {',
    ...fields,
    '    moves: [',
    ...moveLines,
    '    ],',
    '  });',
    '',
    '  expect(rules.draw(state).split("\\n")).toEqual([',
    ...rows.map((row) => `    ${json(row)},`),
    '  ]);',
    `  expect(rules.score(state)).toBe(${rules.score(state)});`,
    `  expect(rules.status(state)).toBe(${json(rules.status(state))});`,
    '});',
    '',
  ].join('\n');
}
