import { fireEvent } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Game2048 } from '../../games/2048/index.ts';
import { BubbleJam } from '../../games/bubble-jam/index.ts';
import { wait } from '../../testing/mount.fixture.tsx';
import { preview } from '../format.ts';
import { inspect } from '../inspector.fixture.tsx';
import { diffContexts } from './entry.ts';
import { MAX_ENTRIES } from './event-log.ts';

function played() {
  const game = inspect(Game2048, {
    config: { board: '2 2 . .\n. . . .\n. . . .\n. . . .' },
    seed: 'a',
  });
  for (const move of ['up', 'sideways', 'left']) game.play(move);
  wait(300);
  return game;
}

test('each event is listed with its outcome, the latest first', () => {
  expect(played().log()).toEqual([
    'after merge → idle',
    'after slide → merging',
    'move "left" → sliding',
    'move "sideways" rejected',
    'move "up" ignored',
  ]);
});

test.each([
  ['move', 3],
  ['MOVE -ignored', 2],
  ['spawn', 2],
  ['(', 0],
])('the filter %j leaves %i', (filter, count) => {
  const game = played();
  game.set('Filter the log', filter);
  expect(game.log()).toHaveLength(count);
});

test('an entry opens to its effects and to what changed in context', () => {
  const game = played();
  const row = game.panel().getByRole('button', { name: /"left"/ });
  fireEvent.click(row);
  const lines = [...row.parentElement.querySelectorAll('dd')].map((line) =>
    line.textContent.trim(),
  );
  expect(lines).toEqual(
    expect.arrayContaining([
      'idle → animating.sliding',
      'merge {cell: 0, value: 4}',
      'state.cells[0] 2 → 4',
      'state.score 0 → 4',
    ]),
  );
});

test('ticks that change no state are grouped', () => {
  const game = inspect(BubbleJam);
  game.send({ type: 'tick' });
  wait(2000);
  game.send({ type: 'pause' });
  expect(game.log()).toEqual(['pause → paused', `tick ×${game.context().record.ticks}`]);
});

test('the log keeps only the latest entries', () => {
  const game = played();
  for (let count = 0; count < MAX_ENTRIES; count++) game.send({ type: 'resume' });
  expect(game.log()).toEqual(Array(MAX_ENTRIES).fill('resume ignored'));
});

test('a diff names what was added and removed, and cuts a long field short', () => {
  const { changes, cutShort } = diffContexts(
    { long: Array(99).fill(0), list: [1], bag: { gone: true } },
    { long: Array(99).fill(1), list: [1, 2], bag: {} },
  );
  expect([changes.length, cutShort]).toEqual([26, ['long']]);
  expect(changes.slice(-2)).toEqual([
    { path: 'list[1]', to: '2' },
    { path: 'bag.gone', from: 'true' },
  ]);
});

test('a value of any depth is cut off, and never within an emoji', () => {
  expect(preview(JSON.parse('['.repeat(100_000) + ']'.repeat(100_000)), 4)).toBe('[[[[…');
  expect(preview('🌱🌱🌱', 4)).toBe('"🌱…');
});
