import type { GameContext, Rules } from '@games/core';
import { useState, type ReactElement } from 'react';
import type { AnyActorRef } from 'xstate';
import { windowOf } from '../dom.ts';
import { Button } from '../ui/button.tsx';
import { toMermaid } from './chart/mermaid.ts';
import { useChart } from './chart/statechart.tsx';
import { useInspector } from './context.ts';
import { countOf } from './format.ts';

/** @param charted The actor whose chart is drawn. */
export function CopyButtons({ charted }: { charted: AnyActorRef }): ReactElement {
  const { rules, actor } = useInspector().game;
  const chart = useChart(charted);
  const [result, setResult] = useState<{ message: string; uncopied?: string }>();

  async function copy(button: Element, what: string, text: string): Promise<void> {
    try {
      await windowOf(button).navigator.clipboard.writeText(text);
      setResult({ message: `Copied the ${what}.` });
    } catch {
      setResult({
        message: `The clipboard is not open to this page. Copy the ${what} from here.`,
        uncopied: text,
      });
    }
  }

  return (
    <>
      <Button
        onClick={({ currentTarget }) =>
          void copy(currentTarget, 'test', toTestCase(rules, actor.getSnapshot().context))
        }
      >
        Copy as test
      </Button>
      <Button onClick={({ currentTarget }) => void copy(currentTarget, 'chart', toMermaid(chart))}>
        Copy as Mermaid
      </Button>
      <p role="status">{result?.message}</p>
      {result?.uncopied && (
        <textarea
          className="gh-field"
          aria-label="Text to copy"
          readOnly
          value={result.uncopied}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      )}
    </>
  );
}

const MOVES_PER_LINE = 6;

const json = (value: unknown): string => JSON.stringify(value);

/** A vitest file that replays a game to its current position, and expects that position. */
function toTestCase(rules: Rules, { record, state }: GameContext): string {
  const { moves, ...rest } = record;
  const fields = Object.entries(rest).map(([key, value]) => `    ${key}: ${json(value)},`);
  const moveLines = Array.from({ length: Math.ceil(moves.length / MOVES_PER_LINE) }, (_, line) => {
    const some = moves.slice(line * MOVES_PER_LINE, (line + 1) * MOVES_PER_LINE);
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
