import type { GameEvent } from '@games/core';
import type { GameSnapshot } from '@games/core/kit';
import { assign, fromCallback, not, sendTo, setup, type AnyEventObject } from 'xstate';
import { hasBegun, listenTo } from './game-events.ts';
import { prepare } from './preparation.ts';
import type { SessionRefs } from './use-session-child.ts';

/** A record's entry: a move, after that many ticks. */
type TimedMove = [tick: number, move: unknown];

export interface PlaybackInput extends SessionRefs {
  /** How many of the record's moves come before `moves`. */
  offset: number;
  moves: TimedMove[];
  /** The tick to stop at after the last move. More moves are expected until it is known. */
  endTick?: number;
}

export interface PlaybackContext extends PlaybackInput {
  hasMoved: boolean;
}

type PlaybackEvent =
  /** One with no move gives `endTick`. */
  | { type: 'append'; tick: number; move?: unknown }
  | { type: 'game.moved'; move: unknown }
  | { type: 'game.refused' | 'due' };

/** In milliseconds: how long a game of turns rests between two moves. */
const REST = 180;

// The place in the list is read from the game, which may play a move itself, as a duel's bot does.
const moveAt = ({ actor, moves, offset }: PlaybackInput, ahead = 0): TimedMove | undefined =>
  moves[actor.getSnapshot().context.record.moves.length - offset + ahead];

const isBusy = ({ rules }: SessionRefs, snapshot: GameSnapshot): boolean =>
  snapshot.matches('paused') || (!rules.tick && snapshot.matches('animating'));

const gameLink = fromCallback<GameEvent, SessionRefs>(({ input, sendBack, receive }) => {
  receive((event) => {
    input.actor.send(event);
  });
  return listenTo(input.actor, {
    moved({ move }) {
      sendBack({ type: 'game.moved', move });
    },
    refused() {
      sendBack({ type: 'game.refused' });
    },
  });
});

/** Sends `due` on the very tick of the next move, or once the last move has been shown. */
const untilDue = fromCallback<AnyEventObject, PlaybackInput>(({ input, sendBack }) => {
  const { actor } = input;
  let hasSentTick = false;
  function check(snapshot: GameSnapshot): void {
    const tick = moveAt(input)?.[0] ?? input.endTick ?? Infinity;
    if (isBusy(input, snapshot)) return;
    if (tick <= snapshot.context.record.ticks) {
      sendBack({ type: 'due' });
    } else if (!hasBegun(snapshot) && !hasSentTick) {
      // The ticker runs only once the game has begun.
      hasSentTick = true;
      actor.send({ type: 'tick' });
    }
  }
  const unsubscribe = listenTo(actor, { snapshot: check });
  check(actor.getSnapshot());
  return unsubscribe;
});

const clockStop = fromCallback<AnyEventObject, SessionRefs>(
  ({ input: { rules, sessionActor } }) => {
    if (!rules.tick) return undefined;
    sessionActor.send({ type: 'speed', id: 'playback', speed: 0 });
    return () => {
      sessionActor.send({ type: 'speed', id: 'playback', speed: 1 });
    };
  },
);

/** Sends timed moves to the game, from a bot or from a record. */
export const playbackMachine = setup({
  types: {
    context: {} as PlaybackContext,
    events: {} as PlaybackEvent,
    input: {} as PlaybackInput,
    tags: {} as 'buffering',
  },
  actors: { gameLink, untilDue, clockStop },
  delays: { rest: ({ context }) => (context.hasMoved ? REST : 0) },
  guards: {
    isNextKnown: ({ context }) => moveAt(context) !== undefined || context.endTick !== undefined,
    isAtEnd: ({ context }) => moveAt(context) === undefined,
    isClocked: ({ context }) => context.rules.tick !== undefined,
    isGameBusy: ({ context }) => isBusy(context, context.actor.getSnapshot()),
    isPrepared({ context }) {
      const move = moveAt(context)?.[1];
      return move === undefined || prepare(context.actor, { type: 'move', move });
    },
    isOtherMove({ context, event }) {
      const planned = moveAt(context, -1);
      if (!planned || !('move' in event)) return false;
      return JSON.stringify(planned[1]) !== JSON.stringify(event.move);
    },
  },
  actions: {
    append: assign(({ context, event }) => {
      if (event.type !== 'append') return {};
      const { tick, move } = event;
      return move === undefined
        ? { endTick: tick }
        : { moves: [...context.moves, [tick, move] satisfies TimedMove] };
    }),
    noteMove: assign({ hasMoved: true }),
    sendMove: sendTo('gameLink', ({ context }) => ({ type: 'move', move: moveAt(context)?.[1] })),
  },
}).createMachine({
  id: 'playback',
  context: ({ input }) => ({ ...input, hasMoved: false }),
  invoke: { id: 'gameLink', src: 'gameLink', input: ({ context }) => context },
  initial: 'waiting',
  on: {
    append: { actions: 'append' },
    'game.moved': [
      { guard: 'isOtherMove', target: '.done' },
      { actions: 'noteMove', target: '.waiting' },
    ],
  },
  states: {
    waiting: {
      description: 'The next move is known, and is not due yet.',
      always: { guard: not('isNextKnown'), target: 'buffering' },
      invoke: { id: 'untilDue', src: 'untilDue', input: ({ context }) => context },
      on: {
        due: [
          { guard: 'isAtEnd', target: 'done' },
          { guard: 'isClocked', target: 'moving' },
          { target: 'resting' },
        ],
      },
    },
    buffering: {
      description:
        'The next move is not known. A clocked game stands still, so as not to miss its tick.',
      tags: 'buffering',
      invoke: { id: 'clockStop', src: 'clockStop', input: ({ context }) => context },
      always: { guard: 'isNextKnown', target: 'waiting' },
    },
    resting: {
      description: 'The last move stays in view for a moment.',
      after: { rest: 'preparing' },
    },
    preparing: {
      description: 'A move that takes long is computed in slices. Any other passes at once.',
      always: { guard: 'isPrepared', target: 'moving' },
      after: { 0: { target: 'preparing', reenter: true } },
    },
    moving: {
      description: 'The move has been sent.',
      entry: 'sendMove',
      on: { 'game.refused': [{ guard: 'isGameBusy', target: 'waiting' }, { target: 'done' }] },
    },
    done: { description: 'The moves have run out, or another was played.', type: 'final' },
  },
});
