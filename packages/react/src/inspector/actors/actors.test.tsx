import { rules } from '@games/2048';
import { act } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { Game2048 } from '../../games/2048/index.ts';
import { BubbleJam } from '../../games/bubble-jam/index.ts';
import { Dig } from '../../games/dig/index.ts';
import { wait } from '../../testing/mount.fixture.tsx';
import { inspectSession } from '../index.ts';
import { inspect } from '../inspector.fixture.tsx';

const firstMove = (state) => rules.moves(state)[0];
const texts = (selector) =>
  [...document.querySelectorAll(selector)].map(({ textContent }) => textContent.trim());
const activeStates = () => texts('.gh-chart-state[data-active] button');
const startLamp = () =>
  createActor(createMachine({ initial: 'off', states: { off: { on: { flip: 'on' } }, on: {} } }), {
    id: 'lamp',
  }).start();

describe('the Actors tab', () => {
  test('lists each actor’s state, with the session’s speeds and reason to pause', () => {
    const lamp = startLamp();
    const game = inspect(Dig, { seed: 'a', actors: [lamp] });
    game.press('Actors', 'tab');
    game.play('dig');
    game.set('Speed', 2);
    act(() => lamp.send({ type: 'flip' }));
    expect(texts('.gh-actors :is(button, p)')).toEqual([
      'dig animating.digging',
      'session mounted.running',
      'Not paused Speed 0.5× (inspector 0.5×)',
      'Runs gameLink, visibility, saver, ticker',
      'inspector running.present',
      'Runs gameLink',
      'lamp on',
    ]);
    game.click('Pause');
    expect(texts('.gh-actors p')[0]).toContain('Paused by player');
  });

  test('draws the chosen actor live, with its invoked actors and tags', () => {
    const game = inspect(Dig, { seed: 'a' });
    game.press('Actors', 'tab');
    game.press(/^session/);
    expect(activeStates()).toEqual(['mounted', 'idle']);
    game.play('dig');
    expect(activeStates()).toEqual(['mounted', 'running']);
    expect(texts('.gh-chart-label[data-taken]')).toContain('always [isRunning]');
    expect(texts('[data-part="mounted.running"] .gh-chart-label')).toEqual([
      'invoke / ticker',
      'tags / ticking',
    ]);
    game.press(/^dig animating/);
    expect(activeStates()).toEqual(['animating', 'digging']);
  });

  test('goes back to the game’s chart when the chosen actor stops', async () => {
    const game = inspect(Game2048, { seed: 'a' });
    await game.watch(rules, firstMove);
    game.press('Actors', 'tab');
    game.press(/^playback/);
    expect(activeStates()).toEqual(['buffering']);
    game.click('Take over');
    expect(texts('.gh-actors b')).toEqual(['2048', 'session', 'inspector', 'bot']);
    expect(activeStates()).toEqual(['idle initial']);
  });
});

describe('inspectSession', () => {
  function connect(game, actors) {
    const events = [];
    const disconnect = inspectSession(game.actor(), (event) => events.push(event), actors);
    return { events, disconnect };
  }
  const pathOf = ({ id, _parent }) => (_parent ? `${pathOf(_parent)}/${id}` : id);

  test('announces each actor once, after its parent, and sends only small plain JSON', async () => {
    const game = inspect(Game2048, { seed: 'a', isOpen: false });
    const { events } = connect(game, [startLamp()]);
    await game.watch(rules, firstMove);
    wait(2000);
    expect(game.moves()).toBeGreaterThan(20);

    const announced = events.filter(({ type }) => type === '@xstate.actor');
    const paths = announced.map(({ actorRef }) => pathOf(actorRef));
    expect(paths).toEqual([...new Set(paths)]);
    expect(paths).toEqual(
      expect.arrayContaining(['lamp', 'session/saver', 'session/bot/playback/untilDue']),
    );
    for (const [index, { actorRef }] of announced.entries()) {
      if (actorRef._parent) expect(paths.slice(0, index)).toContain(pathOf(actorRef._parent));
    }
    for (const { actorRef, event = null } of events) {
      const data = [actorRef.getSnapshot(), event];
      expect(JSON.parse(JSON.stringify(data))).toStrictEqual(data);
      expect(JSON.stringify(data).length).toBeLessThan(500);
    }
  });

  test('sends nothing for ticks, nor once it is disconnected', () => {
    const game = inspect(BubbleJam);
    game.send({ type: 'tick' });
    const { events, disconnect } = connect(game);
    const count = events.length;
    wait(2000);
    disconnect();
    game.click('Pause');
    expect([game.context().record.ticks > 100, events.length]).toEqual([true, count]);
  });

  test('refuses what is not a game’s actor', () => {
    expect(() => inspectSession(startLamp(), () => undefined)).toThrow(/machine of a game/);
  });
});
