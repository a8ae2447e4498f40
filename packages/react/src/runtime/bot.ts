import type { GameEvent } from '@games/core';
import { topState } from '@games/core/kit';
import { assign, enqueueActions, fromCallback, sendTo, setup, type AnyEventObject } from 'xstate';
import { combineCleanups } from '../listeners.ts';
import type { BotClient } from './bot-client.ts';
import { listenTo } from './game-events.ts';
import { playbackMachine } from './playback.ts';
import type { BotAnswer, BotRequest } from './simulate-bot.ts';
import type { SessionRefs } from './use-session-child.ts';

/** In milliseconds: how long a hint in a clocked game stands before the bot looks again. */
const HINT_LASTS = 120;
/** How many moves the bot may be ahead of the game, so that a fast game seldom waits for it. */
const MAX_LEAD = 6;

interface BotInput extends SessionRefs {
  client: BotClient;
}

interface BotContext extends BotInput {
  /** The latest answer to this request of the player's. */
  answer: BotAnswer | null;
  /** The answer that the player is being shown as a hint. */
  hint: BotAnswer | null;
  /** While watching: how far the bot has played its copy of the game. */
  planned: { moves: number; ticks: number };
  speed: number;
}

type BotEvent =
  | { type: 'hint' | 'watch' | 'stop' }
  | { type: 'speed'; speed: number }
  | { type: 'answered'; answer: BotAnswer }
  | { type: 'failed' | 'game.moved' | 'game.replaced' | 'game.changed' };

const gameLink = fromCallback<GameEvent, BotInput>(({ input, sendBack, receive }) => {
  receive((event) => {
    input.actor.send(event);
  });
  const forward = (type: string) => (): void => {
    sendBack({ type });
  };
  const unsubscribe = listenTo(input.actor, {
    moved: forward('game.moved'),
    replaced: forward('game.replaced'),
    snapshot(snapshot, before) {
      if (topState(snapshot) !== topState(before)) sendBack({ type: 'game.changed' });
    },
  });
  return combineCleanups(unsubscribe, () => {
    input.client.close();
  });
});

const askBot = fromCallback<AnyEventObject, { client: BotClient; request: BotRequest }>(
  ({ input: { client, request }, sendBack }) =>
    client.ask(request, (answer) => {
      sendBack(answer ? { type: 'answered', answer } : { type: 'failed' });
    }),
);

const gameOf = ({ actor }: SessionRefs) => actor.getSnapshot().context;

/** Gives hints, and plays while the player watches. It emits `helped` as it does, or `failed`. */
export const botMachine = setup({
  types: {
    context: {} as BotContext,
    events: {} as BotEvent,
    input: {} as BotInput,
    emitted: {} as { type: 'failed' } | { type: 'helped'; hasPlayed: boolean },
    tags: {} as 'thinking',
  },
  actors: { gameLink, askBot, playback: playbackMachine },
  delays: { hintLasts: HINT_LASTS },
  guards: {
    isClocked: ({ context }) => context.rules.tick !== undefined,
    isGameOver: ({ context }) => context.actor.getSnapshot().matches('game-over'),
    isPositionShown: ({ context: { rules, actor } }) =>
      rules.tick ? !actor.getSnapshot().matches('paused') : actor.getSnapshot().matches('idle'),
    needsMove: ({ context }) =>
      context.answer?.move !== undefined &&
      context.planned.moves <= gameOf(context).record.moves.length + MAX_LEAD,
  },
  actions: {
    resumeGame: sendTo(({ context }) => context.sessionActor, { type: 'resume' }),
    reset: assign(({ context }) => {
      const { moves, ticks } = gameOf(context).record;
      return { answer: null, hint: null, planned: { moves: moves.length, ticks } };
    }),
    keepAnswer: assign(({ event }) => ('answer' in event ? { answer: event.answer } : {})),
    showHint: assign(({ context }) => ({ hint: context.answer })),
    markAssisted: enqueueActions(({ context, enqueue }, { hasPlayed }: { hasPlayed: boolean }) => {
      if (!gameOf(context).record.assisted) enqueue.sendTo('gameLink', { type: 'assist' });
      enqueue.emit({ type: 'helped', hasPlayed });
    }),
    planMove: enqueueActions(({ context: { answer, planned }, enqueue }) => {
      const { wait = 0, move } = answer ?? {};
      const tick = planned.ticks + wait;
      enqueue.assign({ planned: { moves: planned.moves + 1, ticks: tick } });
      enqueue.sendTo('playback', { type: 'append', tick, move });
    }),
    // Any other event than `speed` ends the watching, and returns to normal speed.
    setSpeed: enqueueActions(({ context: { sessionActor }, event, enqueue }) => {
      const speed = event.type === 'speed' ? event.speed : 1;
      enqueue.assign({ speed });
      enqueue.sendTo(sessionActor, { type: 'speed', id: 'bot', speed });
    }),
    reportFailure: enqueueActions(({ enqueue }) => {
      enqueue.emit({ type: 'failed' });
    }),
  },
}).createMachine({
  id: 'bot',
  context: ({ input }) => ({
    ...input,
    answer: null,
    hint: null,
    planned: { moves: 0, ticks: 0 },
    speed: 1,
  }),
  invoke: { id: 'gameLink', src: 'gameLink', input: ({ context }) => context },
  initial: 'idle',
  on: {
    hint: { actions: 'reset', target: '.hinting' },
    watch: { actions: ['resumeGame', 'reset'], target: '.watching' },
    stop: '.idle',
    'game.replaced': '.idle',
    failed: { actions: 'reportFailure', target: '.idle' },
  },
  states: {
    idle: { description: 'The player has asked for nothing.' },
    hinting: {
      description: 'The player has asked for a hint. It lasts until the next move.',
      initial: 'thinking',
      on: { 'game.moved': 'idle', 'game.changed': { guard: 'isGameOver', target: 'idle' } },
      states: {
        thinking: {
          description: 'The bot searches the present position.',
          tags: 'thinking',
          invoke: {
            id: 'askBot',
            src: 'askBot',
            input: ({ context }) => ({
              client: context.client,
              request: { state: gameOf(context).state },
            }),
          },
          on: { answered: { actions: 'keepAnswer', target: 'waiting' } },
        },
        waiting: {
          description: 'The board does not show that position yet, or the game is paused.',
          always: { guard: 'isPositionShown', target: 'showing' },
        },
        showing: {
          description: 'The hint is on screen. A clocked game soon needs a new one.',
          entry: [{ type: 'markAssisted', params: { hasPlayed: false } }, 'showHint'],
          after: { hintLasts: { guard: 'isClocked', target: 'thinking' } },
        },
      },
    },
    watching: {
      description:
        'The bot plays a copy of the game ahead, and playback sends its moves to the real one.',
      invoke: {
        id: 'playback',
        src: 'playback',
        input: ({ context: { rules, actor, sessionActor, planned } }) => ({
          rules,
          actor,
          sessionActor,
          offset: planned.moves,
          moves: [],
        }),
        onDone: 'idle',
      },
      exit: 'setSpeed',
      initial: 'thinking',
      on: {
        speed: { actions: 'setSpeed' },
        'game.moved': { actions: { type: 'markAssisted', params: { hasPlayed: true } } },
      },
      states: {
        thinking: {
          description: 'The bot searches for its next move.',
          tags: 'thinking',
          invoke: {
            id: 'askBot',
            src: 'askBot',
            input: ({ context }) => ({
              client: context.client,
              request: context.answer ? {} : { state: gameOf(context).state },
            }),
          },
          on: {
            answered: {
              actions: [
                'keepAnswer',
                { type: 'markAssisted', params: { hasPlayed: false } },
                'planMove',
              ],
              target: 'ahead',
            },
          },
        },
        ahead: {
          description: 'The bot is six moves ahead, or has none left.',
          always: { guard: 'needsMove', target: 'thinking' },
        },
      },
    },
  },
});
