import { replay } from '@games/core';
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';
import { inspect } from './inspector.fixture.tsx';

const GAMES = [
  [Game2048, await import('@games/2048')],
  [Dig, await import('@games/dig')],
  [BubbleJam, await import('@games/bubble-jam')],
  [Emojinos, await import('@games/emojinos')],
];

async function copy(game, button) {
  const writeText = vi.fn();
  vi.stubGlobal('navigator', { clipboard: { writeText } });
  await act(async () => game.press(button));
  return writeText.mock.lastCall[0];
}

/** Runs the text of a vitest file, with its imports handed in. */
const run = (text, rules) =>
  new Function('rules', 'replay', 'expect', 'test', text.replace(/^import .*/gm, ''))(
    rules,
    replay,
    expect,
    (_, body) => body(),
  );

test.each(GAMES)(
  '%# the copied test passes, and fails on another game',
  async (Game, { rules }) => {
    const game = inspect(Game, { seed: '"</script>`${1}\n' });
    await game.step('move', 8);
    game.set('Timeline', 7);
    const text = await copy(game, 'Copy as test');
    expect(text).toContain(`import { rules } from "@games/${rules.id}";`);
    expect(text).toContain('after 7 moves');
    run(text, rules);
    expect(() => run(text.replace('seed: "', 'seed: "other'), rules)).toThrow();
  },
);

test('the chart is copied as Mermaid', async () => {
  expect(await copy(inspect(Game2048), 'Copy as Mermaid')).toContain(
    'animating_sliding --> animating_merging : after slide, 100 ms',
  );
});

test('with no clipboard, the text is shown', async () => {
  const game = inspect(Game2048);
  await act(async () => game.press('Copy as Mermaid'));
  expect(game.panel().getByLabelText('Text to copy').value).toMatch(/^stateDiagram-v2/);
});
