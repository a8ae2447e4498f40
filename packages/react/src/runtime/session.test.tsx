import * as game2048 from '@games/2048';
import * as dig from '@games/dig';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { pauseForDialog } from '../index.ts';
import { createSession } from './create-session.ts';

function start(game = dig, options = { seed: 'a' }) {
  const session = createSession(game, options);
  const unmount = session.mount();
  onTestFinished(unmount);
  const { actor, sessionActor } = session;
  return {
    ...session,
    unmount,
    send: sessionActor.send,
    /** Why the game is paused, or `false`. */
    pause: () =>
      actor.getSnapshot().matches('paused') && sessionActor.getSnapshot().context.pausedBy,
    isTicking: () => sessionActor.getSnapshot().hasTag('ticking'),
  };
}

function running() {
  const session = start();
  session.play('dig');
  return session;
}

describe('the ticker', () => {
  test('runs only from the first move to a pause, and leaves no timer', () => {
    const session = start();
    const seen = [session.isTicking()];
    for (const act of [
      () => session.play('dig'),
      () => session.setPaused(true),
      () => session.setPaused(false),
      session.unmount,
    ]) {
      act();
      seen.push(session.isTicking());
    }
    expect([seen, vi.getTimerCount()]).toEqual([[false, true, false, true, false], 0]);
  });

  test('never runs in a game of turns', () => {
    const session = start(game2048);
    session.play('left');
    expect(session.isTicking()).toBe(false);
  });
});

describe('a hold', () => {
  test.each(['hidden', 'out-of-view', 'dialog'])(
    '%s keeps a running game paused, and the player resumes it afterwards',
    (reason) => {
      const session = running();
      const release = session.hold(reason);
      session.setPaused(false);
      expect(session.pause()).toBe(reason);
      release();
      expect(session.pause()).toBe(reason);
      session.setPaused(false);
      expect(session.pause()).toBe(false);
    },
  );

  test('leaves a game that has not begun alone, until it begins', () => {
    const session = start();
    session.hold('dialog');
    expect(session.pause()).toBe(false);
    session.play('dig');
    expect(session.pause()).toBe('dialog');
  });

  test('lasts until each of two dialogs has closed', () => {
    const session = running();
    const [first, second] = [session.hold('dialog'), pauseForDialog(session.actor)];
    first();
    session.setPaused(false);
    expect(session.pause()).toBe('dialog');
    second();
    session.setPaused(false);
    expect(session.pause()).toBe(false);
  });

  test('by the prop lasts through a restart, and then resumes the game', () => {
    const session = running();
    const release = session.hold('prop');
    session.actor.send({ type: 'restart' });
    expect(session.pause()).toBe('prop');
    release();
    expect(session.pause()).toBe(false);
  });

  test('by the prop does not end a pause of the player’s, nor another hold', () => {
    const paused = running();
    paused.setPaused(true);
    paused.hold('prop')();
    expect(paused.pause()).toBe('player');

    const held = running();
    const release = held.hold('prop');
    held.hold('hidden');
    release();
    expect(held.pause()).toBe('hidden');
  });

  test('out of view waits for a stopped clock to run again', () => {
    const session = running();
    session.send({ type: 'speed', id: 'inspector', speed: 0 });
    session.hold('out-of-view');
    expect(session.pause()).toBe(false);
    session.send({ type: 'speed', id: 'inspector', speed: 1 });
    expect(session.pause()).toBe('out-of-view');
  });

  test('needs an actor that has a session', () => {
    expect(() => pauseForDialog(createActor(dig.machine))).toThrow('must come from onActor');
  });
});

test('a game under way opens paused, at the start or by an event', () => {
  const { record } = running().actor.getSnapshot().context;
  expect(start(dig, { record }).pause()).toBe('restored');
  const session = start();
  session.actor.send({ type: 'load', record });
  expect(session.pause()).toBe('restored');
});

test('a pause that the game ignores has no reason', () => {
  const { setPaused, sessionActor } = start(game2048);
  setPaused(true);
  expect(sessionActor.getSnapshot().context.pausedBy).toBeNull();
});

test('a pause that the app sends to the game is known to the session', () => {
  const session = running();
  session.actor.send({ type: 'pause' });
  expect([session.pause(), session.isTicking()]).toEqual(['host', false]);
});

test('the clock runs at the product of the speeds, and a stopped child asks for none', () => {
  const { send, clock } = start();
  const speeds = [
    { type: 'speed', id: 'bot', speed: 16 },
    { type: 'speed', id: 'inspector', speed: 1 },
    { type: 'speed', id: 'inspector', speed: 0 },
    { type: 'speed', id: 'inspector', speed: 0.5 },
    { type: 'stop', id: 'bot' },
  ].map((event) => (send(event), clock.rate));
  expect(speeds).toEqual([16, 16, 0, 8, 0.5]);
});
