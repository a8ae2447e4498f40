import { machine, rules } from '@games/dig';
import { act } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { loaded, mountGame, wait } from '../../../testing/mount.fixture.tsx';
import { stage } from '../../../testing/scene.fixture.ts';
import { MEADOW } from '../art/grounds.ts';
import { MOLE } from '../art/skins.ts';
import { Dig } from '../index.ts';
import { ALERT, CHEVRON, DROP_ZONE } from './art.tsx';
import { DescentScene } from './scene.ts';

const config = { mode: 'descent' };

async function open(props) {
  let actor;
  const game = mountGame(Dig, { storageKey: 'test', onActor: (own) => (actor = own), ...props });
  await loaded();
  const press = (code) => game.key({ code, key: code });
  return {
    ...game,
    press,
    context: () => actor.getSnapshot().context,
    send: (event) => act(() => actor.send(event)),
  };
}

/** The record of a held key, up to the move or tick that leads to `isReached`. */
function heldUntil(isReached, keyIn = () => 'dig') {
  const record = { format: 1, game: 'dig', version: 2, config, seed: 'a', moves: [], ticks: 0 };
  for (let state = rules.start(config, 'a'); state.lives > 0; record.ticks++) {
    const move = keyIn(state);
    const step = rules.play(state, move);
    if (step && isReached(step.state)) return record;
    if (step) record.moves.push([record.ticks, move]);
    ({ state } = rules.tick(step?.state ?? state));
    if (isReached(state)) return record;
  }
  return expect.unreachable();
}

// It must be the first, since the code stays once it has come.
test('a dive does not run before its shaft can be seen', async () => {
  const game = mountGame(Dig, { config });
  game.click('Dig');
  wait(600);
  expect(game.state()).toBe('paused');
  await loaded();
  game.click('Resume');
  expect(game.state()).not.toBe('paused');
});

test('the picker opens a Descent, and each mode keeps its own game', async () => {
  const onModeChange = vi.fn();
  const game = await open({ onModeChange });
  async function pick(name) {
    game.click(/^Difficulty/);
    await loaded();
    game.click(name);
    await loaded();
  }
  await pick('Descent');
  expect([game.context().record.config, onModeChange.mock.calls]).toEqual([config, [[config]]]);
  expect(document.activeElement).toBe(game.getByRole('img', { name: /^Endless shaft/ }));
  game.press('ArrowDown');
  wait(600);
  const { seed } = game.context().record;
  expect(game.figure('Depth')).toBe(`${game.context().state.depth} m`);
  expect(game.said()).toMatch(/^\d+ m, column 4\. Below: /);

  await pick('Hard');
  expect(game.figure('Time')).toBe('0.00');
  await pick('Descent');
  expect(game.context().record.seed).toBe(seed);
});

test('B reads the air, the lives and the rows ahead', async () => {
  const game = await open({ config, seed: 'a' });
  game.key({ key: 'b', code: 'KeyB' });
  expect(game.said()).toMatch(/^Air 100%\. 3 lives left\. 0 m, .* Depth 6: .*\.\s?$/);
});

test('a lost life has its cause shown and said, and the last one ends the dive', async () => {
  const game = await open({ record: heldUntil(({ lives }) => lives < 3) });
  game.send({ type: 'resume' });
  game.press('ArrowDown');
  expect(game.said()).toContain('A rock took your last air. 2 lives left.');
  expect(game.getByText('2 lives left')).toBeDefined();

  game.send({ type: 'load', record: heldUntil(({ lives }) => lives === 0) });
  game.send({ type: 'resume' });
  game.press('ArrowDown');
  await loaded();
  wait(1500);
  const { depth } = game.context().state;
  expect(game.getByRole('dialog', { name: 'A rock took your last air' }).textContent).toContain(
    `${depth} m`,
  );
  game.click('Dive again');
  expect(game.context()).toMatchObject({ record: { config, moves: [] }, state: { lives: 3 } });
});

test('a newcomer gets the lesson of the mode in play', async () => {
  const game = await open({ mode: 'descent', tutorial: true });
  game.press('ArrowDown');
  await loaded();
  wait(100);
  expect(game.getByRole('group', { name: 'Tutorial' }).textContent).toContain('to climb a step');
});

test.each([false, true])(
  'a loose block and its path are marked, with reduced motion %s',
  (isReduced) => {
    const record = heldUntil(
      ({ warning }) => warning > 1,
      ({ depth }) => (depth < 4 ? 'dig' : 'left'),
    );
    const sceneFor = (session) => new DescentScene(session, { skin: MOLE, ground: MEADOW });
    const { find } = stage({ rules, machine }, { record }, sceneFor, { isReduced }).frame();
    for (const mark of [ALERT, CHEVRON, DROP_ZONE]) expect(find(mark)).toBeDefined();
  },
);
