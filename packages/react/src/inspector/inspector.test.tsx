import { machine } from '@games/2048';
import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { Game2048 } from '../games/2048/index.ts';
import { BubbleJam } from '../games/bubble-jam/index.ts';
import { Dig } from '../games/dig/index.ts';
import { Emojinos } from '../games/emojinos/index.ts';
import { mountGame, wait } from '../testing/mount.fixture.tsx';
import { Inspector } from './index.ts';
import { inspect } from './inspector.fixture.tsx';

const texts = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) =>
    textContent.replace(/\s+/g, ' ').trim(),
  );
const highlighted = () => [
  texts('.gh-chart-state[data-active] button'),
  texts('.gh-chart-label[data-taken]'),
];

test('the active states and the transition just taken are highlighted', () => {
  const game = inspect(Game2048, { config: { board: '2 2 .\n. . .\n. . .' } });
  expect(highlighted()).toEqual([['idle initial'], []]);
  game.play('left');
  expect(highlighted()).toEqual([['animating', 'sliding'], ['move [isLegal]']]);
  wait(100);
  expect(highlighted()).toEqual([['animating', 'merging'], ['after slide, 100 ms']]);
});

test('a refused move is logged as ignored, and highlights the transition that reports it', () => {
  const game = inspect(Game2048, { config: { board: '2 2 .\n. . .\n. . .' } });
  game.play('up');
  expect(highlighted()).toEqual([['idle initial'], ['always [wasRefused] / emitRefused']]);
  game.press('move "up" ignored');
  expect(texts('.gh-log-row p')).toEqual([
    'No transition of idle took this event. The machine reported the move as refused.',
  ]);
  expect(game.sendJson('{"type": "move", "move": "up"}')).toMatch(/ignored that in idle.*isLegal/);
  expect(game.context().record.assisted).toBeUndefined();
});

test('it opens in mid-game, and spells out guards that are made of others', () => {
  const game = inspect(Dig, { seed: 'a', isOpen: false });
  game.play('dig');
  game.open();
  expect(highlighted()[0]).toEqual(['animating', 'digging']);
  expect(texts('.gh-chart-label')).toContain('move [not isMalformed]');
  game.unmount();
  inspect(Emojinos);
  expect(texts('.gh-chart')[0]).toContain('isSandbox and isDraft');
});

test('it leaves no timer behind', () => {
  const game = inspect(BubbleJam);
  game.send({ type: 'tick' });
  wait(50);
  game.unmount();
  wait(0);
  expect(vi.getTimerCount()).toBe(0);
});

test('an actor from outside React is shown, and cannot be frozen', () => {
  const actor = createActor(machine, {
    input: { config: { board: '2 2 .\n. . .\n. . .' } },
  }).start();
  render(<Inspector actor={actor} />);
  act(() => actor.send({ type: 'move', move: 'left' }));
  expect(screen.getByLabelText('Position').textContent).toMatch(/^4 /);
  expect(screen.queryByRole('button', { name: 'Freeze' })).toBeNull();

  fireEvent.change(screen.getByLabelText('Timeline'), { target: { value: 0 } });
  expect(screen.getByLabelText('Position').textContent).toMatch(/^2 2 /);
  fireEvent.click(screen.getByRole('button', { name: 'Return' }));
  expect(screen.getByLabelText('Position').textContent).toMatch(/^4 /);
});

test.each([createActor(createMachine({})), {}, 'actor'])(
  '%# what is no game gets a message',
  (actor) => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    render(<Inspector actor={actor} />);
    expect(screen.getByRole('alert').textContent).toContain('actor must run the machine of a game');
  },
);

test('the inspect prop receives only the ticks that change the state', () => {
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
