import * as game2048 from '@games/2048';
import { act, renderHook } from '@testing-library/react';
import { expect, test } from 'vitest';
import { useGame } from '../index.ts';

const start = () =>
  renderHook(() => useGame(game2048, { config: { board: '2 2 .\n. . .\n. . .' } })).result;

test('play says whether a move was legal', () => {
  const { play, actor } = start().current;
  expect([play('up'), play('left')]).toEqual([false, true]);
  expect(actor.getSnapshot().context.state.score).toBe(4);
});

test('a malformed move is told, and the game goes on', () => {
  const game = start();
  act(() => void game.current.play('sideways'));
  expect(game.current.notices).toEqual([expect.stringContaining('but got "sideways"')]);
  expect(game.current.play('left')).toBe(true);
});
