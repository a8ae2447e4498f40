import { machine } from '@games/2048';
import { act, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { mountGame, wait } from '../testing/mount.fixture.tsx';
import { Inspector } from './index.ts';
import { inspect } from './inspector.fixture.tsx';

const texts = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );
const lit = () => [
  texts('.gh-chart-state[data-active] button'),
  texts('.gh-chart-label[data-taken]'),
];

test('the active states and the transition just taken are lit', () => {
  const game = inspect(Game2048, { config: { board: '2 2 .\n. . .\n. . .' } });
  expect(lit()).toEqual([['idle initial'], []]);
  game.play('left');
  expect(lit()).toEqual([['animating', 'sliding'], ['move [isLegal]']]);
  wait(100);
  expect(lit()).toEqual([['animating', 'merging'], ['after slide, 100 ms']]);
});

test('it opens in mid-game, and spells out guards that are made of others', () => {
  const game = inspect(Dig, { seed: 'a', isOpen: false });
  game.play('dig');
  game.open();
  expect(lit()[0]).toEqual(['animating', 'digging']);
  expect(texts('.gh-chart-label')).toContain('move [canHold and not isMalformed]');
});

test('it leaves no timer behind', () => {
  const game = inspect(BubbleJam);
  game.send({ type: 'tick' });
  wait(50);
  game.unmount();
  wait(0);
  expect(vi.getTimerCount()).toBe(0);
});

test('an actor from outside React is shown, and only its clock is out of reach', () => {
  const actor = createActor(machine, {
    input: { config: { board: '2 2 .\n. . .\n. . .' } },
  }).start();
  render(<Inspector actor={actor} />);
  act(() => actor.send({ type: 'move', move: 'left' }));
  expect(screen.getByLabelText('Position').textContent).toMatch(/^4 /);
  expect(screen.queryByRole('button', { name: 'Freeze' })).toBeNull();
});

test.each([createActor(createMachine({})), {}, 'actor'])(
  '%# what is no game gets a message',
  (actor) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    render(<Inspector actor={actor} />);
    expect(screen.getByRole('alert').textContent).toContain('actor must run the machine of a game');
  },
);

test('the inspect prop hears only the ticks that change the state', () => {
  const events = [];
  const game = mountGame(Dig, { seed: 'a', inspect: (event) => events.push(event) });
  game.key({ code: 'Space', key: ' ' });
  wait(150);
  dispatchEvent(new Event('blur'));
  wait(5000);
  const steps = events.filter(({ type }) => type === '@xstate.snapshot');
  expect(steps.map(({ event, snapshot }) => [event.type, snapshot.value])).toEqual([
    ['xstate.init', 'idle'],
    ['move', { animating: 'digging' }],
    ['tick', { animating: 'falling' }],
    ['tick', 'idle'],
  ]);
});
