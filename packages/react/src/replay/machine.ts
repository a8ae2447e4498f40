import type { GameEvent, GameRecord } from '@games/core';
import { presentOf } from '@games/core/kit';
import { enqueueActions, fromCallback, sendTo, setup } from 'xstate';
import { listenTo } from '../runtime/game-events.ts';
import { playbackMachine } from '../runtime/playback.ts';
import type { SessionRefs } from '../runtime/use-session-child.ts';

interface ReplayContext extends SessionRefs {
  speed: number;
}

type ReplayEvent =
  | { type: 'play' | 'pause' | 'game.paused' }
  /** `to` is a tick, or a number of moves in a game with no clock. */
  | { type: 'seek'; to: number }
  | { type: 'step'; by: 1 | -1 }
  | { type: 'speed'; speed: number };

export const wholeRecord = ({ actor }: Pick<SessionRefs, 'actor'>): GameRecord =>
  presentOf(actor.getSnapshot().context).record;

const movesShown = ({ actor }: SessionRefs): number =>
  actor.getSnapshot().context.record.moves.length;

/** The moment of the record that an event asks for. With no other, that is its start. */
function momentFor(context: SessionRefs, event: ReplayEvent): { moves: number; ticks?: number } {
  const { moves } = wholeRecord(context);
  if (event.type === 'step') {
    // In a game of turns a step forward is played from here, so that its move is seen.
    const next = movesShown(context) + (event.by > 0 && !context.rules.tick ? 0 : event.by);
    return next < 0 ? { moves: 0, ticks: 0 } : { moves: Math.min(next, moves.length) };
  }
  const to = event.type === 'seek' ? event.to : 0;
  if (!context.rules.tick) return { moves: to };
  return { moves: to > 0 ? moves.findLastIndex(([tick]) => tick <= to) + 1 : 0, ticks: to };
}

function playbackOf(context: SessionRefs, moveCount?: number) {
  const { rules, actor, sessionActor } = context;
  const { moves, ticks } = wholeRecord(context);
  return {
    rules,
    actor,
    sessionActor,
    offset: 0,
    moves: moves.slice(0, moveCount),
    endTick: ticks,
  };
}

const gameLink = fromCallback<GameEvent, SessionRefs>(({ input, sendBack, receive }) => {
  receive((event) => {
    input.actor.send(event);
  });
  return listenTo(input.actor, {
    snapshot(snapshot) {
      if (snapshot.matches('paused')) sendBack({ type: 'game.paused' });
    },
  });
});

/** Shows a game's own record again. */
export const replayMachine = setup({
  types: {
    context: {} as ReplayContext,
    events: {} as ReplayEvent,
    input: {} as SessionRefs,
    tags: {} as 'playing',
  },
  actors: { playback: playbackMachine, gameLink },
  guards: {
    isGamePaused: ({ context }) => context.actor.getSnapshot().matches('paused'),
    isAtEnd: ({ context }) => context.actor.getSnapshot().context.present === null,
    isTurnForward: ({ context, event }) =>
      event.type === 'step' && event.by > 0 && !context.rules.tick,
  },
  actions: {
    seekGame: sendTo('gameLink', ({ context, event }) => ({
      type: 'seek',
      ...momentFor(context, event),
    })),
    pauseGame: sendTo(({ context }) => context.sessionActor, { type: 'pause', reason: 'replay' }),
    resumeGame: sendTo(({ context }) => context.sessionActor, { type: 'resume' }),
    setSpeed: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'speed') return;
      enqueue.assign({ speed: event.speed });
      enqueue.sendTo(context.sessionActor, { ...event, id: 'replay' });
    }),
  },
}).createMachine({
  id: 'replay',
  context: ({ input }) => ({ ...input, speed: 1 }),
  invoke: { id: 'gameLink', src: 'gameLink', input: ({ context }) => context },
  initial: 'paused',
  on: {
    play: [{ guard: 'isAtEnd', actions: 'seekGame', target: '.playing' }, { target: '.playing' }],
    pause: '.paused',
    seek: { actions: 'seekGame', target: '.paused' },
    step: [
      { guard: 'isTurnForward', actions: 'seekGame', target: '.stepping' },
      { actions: 'seekGame', target: '.paused' },
    ],
    speed: { actions: 'setSpeed' },
  },
  states: {
    paused: { description: 'The game stands at one moment of its record.', entry: 'pauseGame' },
    playing: {
      description: 'The record plays on to its end.',
      tags: 'playing',
      entry: 'resumeGame',
      invoke: {
        id: 'playback',
        src: 'playback',
        input: ({ context }) => playbackOf(context),
        onDone: 'paused',
      },
      on: {
        seek: { actions: ['seekGame', 'pauseGame'], target: 'playing', reenter: true },
        // The session pauses a clocked game in a hidden tab.
        'game.paused': { guard: 'isGamePaused', target: 'paused' },
      },
    },
    stepping: {
      description: 'One move is played, and shown to its end.',
      invoke: {
        id: 'playback',
        src: 'playback',
        input: ({ context }) => playbackOf(context, movesShown(context) + 1),
        onDone: 'paused',
      },
    },
  },
});
