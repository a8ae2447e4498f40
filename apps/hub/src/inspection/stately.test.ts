import { createInspector } from '@statelyai/inspect';
import { afterEach, expect, test, vi } from 'vitest';
import { createActor } from 'xstate';
import { toStatelyEvent } from './stately.ts';

const GAMES = {
  2048: await import('@games/2048'),
  Dig: await import('@games/dig'),
  'Bubble Jam': await import('@games/bubble-jam'),
  Emojinos: await import('@games/emojinos'),
};

afterEach(() => vi.useRealTimers());

test.each(Object.keys(GAMES))('%s’s messages are those that Stately’s library sends', (name) => {
  vi.useFakeTimers();
  const actor = createActor(GAMES[name].machine, { input: { seed: 'a' } }).start();
  const inspected = [{ type: '@xstate.actor', actorRef: actor, rootId: actor.sessionId }];
  actor.system.inspect((event) => inspected.push(event));
  actor.send({ type: 'pause' });

  const expected = [];
  const { inspect } = createInspector(
    { send: (event) => expected.push(JSON.parse(JSON.stringify(event))) },
    {
      serializationDepthLimit: 100,
      sanitizeContext: (context) => ({
        ...context,
        before: undefined,
        checkpoints: undefined,
        present: undefined,
      }),
    },
  );
  for (const event of inspected) inspect.next(event);
  vi.runAllTimers();

  // The library sorts a chart's keys.
  const parsed = (event) => ({ ...event, definition: JSON.parse(event.definition ?? 'null') });
  const sent = inspected.map(toStatelyEvent).filter(Boolean);
  expect(sent.map(({ type }) => type)).toEqual([
    '@xstate.actor',
    '@xstate.event',
    '@xstate.snapshot',
  ]);
  expect(sent.map(parsed)).toEqual(expected.map(parsed));
});
