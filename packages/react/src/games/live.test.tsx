// What the games and the inspector offer to a round against others.
import { replay } from '@games/core';
import { rules as dig } from '@games/dig';
import { rules as emojinos } from '@games/emojinos';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { assign, createActor, createMachine } from 'xstate';
import { Inspector } from '../inspector/index.ts';
import { GAMES, keyOf, open } from '../testing/games.fixture.tsx';
import { wait } from '../testing/mount.fixture.tsx';
import { RivalGhost } from './dig/rivals.tsx';
import { mount } from './emojinos/game.fixture.tsx';

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
});

const shaft = { format: 1, game: 'dig', version: 2, config: {}, seed: 'a' };

test('a live game opens running, cannot be paused, and runs on after a hidden tab', () => {
  const record = { ...shaft, moves: [[0, 'dig']], ticks: 5 };
  const game = open(GAMES[1], { seed: undefined, record, live: true });
  game.tap(keyOf('KeyP'));
  wait(200);
  expect(game.record().ticks).toBeGreaterThan(10);
  expect(game.queryByText(/^(Pause|Best)$/)).toBeNull();

  const states = [true, false].map((isHidden) => {
    vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
    fireEvent(document, new Event('visibilitychange'));
    return game.state() === 'paused';
  });
  expect(states).toEqual([true, false]);
});

test('a rival’s ghost follows their moves as they come, and waits where they end', () => {
  const moves = [
    [30, 'dig'],
    [200, 'left'],
    [230, 'right'],
  ];
  const ghost = new RivalGhost(replay(dig, { ...shaft, moves: [], ticks: 0 }));
  for (const count of [0, 1, 3]) {
    const known = moves.slice(0, count);
    const shown = Array.from({ length: 200 }, () => ghost.advance(known, 1, false));
    const { player } = replay(dig, { ...shaft, moves: known, ticks: 500 });
    expect(shown.at(-1)).toMatchObject({ place: player, pose: 'standing' });
    expect(shown.some(({ pose }) => pose !== 'standing')).toBe(count > 0);
  }
});

test('a seat in a duel shows its own hand, and takes no move on the other’s turn', () => {
  let actor;
  const game = mount({ seed: 'a', config: { mode: 'duel' }, onActor: (own) => (actor = own) });
  act(() => actor.send({ type: 'seat', seat: 1 }));
  const { state } = actor.getSnapshot().context;
  const { hand } = state.players[1];
  const move = emojinos.moves(state).find(({ tile }) => hand.includes(tile));
  expect(game.hand()).toEqual(hand);
  game.place(move.tile, move.x, move.y);
  expect([game.moves(), game.caption()]).toEqual([0, 'It is not your turn.']);

  act(() => actor.send({ type: 'move', move }));
  game.settle();
  const own = emojinos.moves(actor.getSnapshot().context.state)[0];
  game.place(own.tile, own.x, own.y);
  expect(game.moves()).toBe(2);
});

test('a read-only inspector logs any machine, also one that is not the one shown', () => {
  const on = { add: { actions: assign({ count: ({ context }) => context.count + 1 }) } };
  const machine = createMachine({ context: { count: 0 }, initial: 'a', states: { a: { on } } });
  const [first, second] = ['first', 'second'].map((id) => createActor(machine, { id }).start());
  render(<Inspector actor={first} actors={[second]} readOnly />);
  act(() => second.send({ type: 'add' }));
  expect(screen.getByLabelText('Context').textContent).toContain('"count": 0');
  fireEvent.click(screen.getByText('second'));
  expect(screen.getByLabelText('Context').textContent).toContain('"count": 1');
  expect(document.querySelector('.gh-log-row').textContent).toContain('add');
  expect(screen.queryByText(/^(Freeze|Send)$/)).toBeNull();
});
