import type { GameEvent, Rules } from '@games/core';
import { topState, type GameActor } from '@games/core/kit';
import {
  assign,
  enqueueActions,
  fromCallback,
  not,
  sendTo,
  setup,
  type ActorRefFrom,
  type AnyActorLogic,
  type EventObject,
} from 'xstate';
import { listen } from '../listeners.ts';
import type { GameClock } from '../motion/clock.ts';
import { isRunning, listenTo } from './game-events.ts';

/**
 * Why a game is paused. To add a reason, name it here and send it to the session: with `pause` if
 * it happens once, or with `hold` and `release` if it lasts. `activeHold` says when a hold applies.
 */
export type PauseReason =
  | 'player'
  | 'restored' // A game under way was opened.
  | 'replay'
  | 'inspector'
  | 'host' // The app sent `pause` to the game's actor.
  | 'prop'
  | 'hidden'
  | 'out-of-view'
  | 'canvas-lost'
  | 'dialog';

/** The game's state, with the states in which its time counts taken as one. */
type Phase = 'idle' | 'animating' | 'running' | 'paused' | 'game-over';

export interface SessionInput {
  rules: Rules;
  game: GameActor;
  clock: GameClock;
}

interface SessionContext extends SessionInput {
  phase: Phase;
  /** The reasons that keep the game paused. One that is held twice is listed twice. */
  holds: PauseReason[];
  pausedBy: PauseReason | null;
  /** The speed that each actor asks for, by its id. The clock runs at their product. */
  speeds: Record<string, number>;
}

type SessionEvent =
  | { type: 'mount' | 'unmount' | 'window.changed' | 'resume' }
  | { type: 'pause' | 'hold' | 'release'; reason: PauseReason }
  | { type: 'speed'; id: string; speed: number }
  | { type: 'game.changed'; phase: Phase }
  // The bot, the replay and the inspector are fetched later, and run as the session's children.
  | { type: 'spawn'; id: string; logic: AnyActorLogic; input: unknown }
  | { type: 'stop'; id: string };

const productOf = (speeds: Record<string, number>): number =>
  Object.values(speeds).reduce((product, speed) => product * speed, 1);

/** The hold that should pause the game now, if any. */
function activeHold({ holds, game, phase, speeds }: SessionContext): PauseReason | undefined {
  if (holds.includes('prop')) return game.getSnapshot().can({ type: 'pause' }) ? 'prop' : undefined;
  // The others only keep a player from losing time, and a stopped clock loses none out of view.
  if (phase !== 'running') return undefined;
  return holds.find((reason) => reason !== 'out-of-view' || productOf(speeds) > 0);
}

/**
 * Reports the game's phase, and forwards what it receives to the game. The other machines have such
 * an actor too. An action that sent to the game itself would make XState warn of the game's actions.
 */
const gameLink = fromCallback<GameEvent, SessionInput>(({ input, sendBack, receive }) => {
  const { rules, game } = input;
  let phase: string | undefined;
  function reportPhase(): void {
    const snapshot = game.getSnapshot();
    const next = rules.tick && isRunning(snapshot) ? 'running' : topState(snapshot);
    if (next !== phase) sendBack({ type: 'game.changed', phase: (phase = next) });
  }

  receive((event) => {
    game.send(event);
  });
  reportPhase();
  return listenTo(game, {
    snapshot: reportPhase,
    replaced({ cause }) {
      reportPhase();
      if (cause === 'load' && phase === 'running') sendBack({ type: 'pause', reason: 'restored' });
    },
  });
});

const visibility = fromCallback<EventObject, SessionInput>(({ input, sendBack }) => {
  const { document } = input.clock.view;
  function visibilitychange(): void {
    sendBack({ type: 'release', reason: 'hidden' });
    if (document.hidden) sendBack({ type: 'hold', reason: 'hidden' });
  }
  visibilitychange();
  return listen(document, { visibilitychange });
});

/** `createSession` provides the actors that need its stores. */
const provided = fromCallback(() => undefined);

/** Runs beside a game. Nothing else in this package pauses the game or sets its clock's speed. */
export const sessionMachine = setup({
  types: {
    context: {} as SessionContext,
    events: {} as SessionEvent,
    input: {} as SessionInput,
    tags: {} as 'ticking',
  },
  actors: { gameLink, visibility, ticker: provided, saver: provided },
  guards: {
    isRunning: ({ context }) => context.phase === 'running',
    isPaused: ({ context }) => context.phase === 'paused',
  },
  actions: {
    startClock({ context: { clock } }) {
      clock.setPaused(false);
    },
    stopClock({ context: { clock } }) {
      clock.setPaused(true);
    },
    setPhase: assign(({ context, event }) =>
      'phase' in event
        ? {
            phase: event.phase,
            pausedBy: event.phase === 'paused' ? (context.pausedBy ?? 'host') : null,
          }
        : {},
    ),
    // For a `pause` its own reason counts, and after any other event that of a hold.
    pauseGame: enqueueActions(({ context, event, enqueue }) => {
      const reason = event.type === 'pause' ? event.reason : activeHold(context);
      if (!reason) return;
      const canPause = context.game.getSnapshot().can({ type: 'pause' });
      if (canPause) enqueue.assign({ pausedBy: context.pausedBy ?? reason });
      enqueue.sendTo('gameLink', { type: 'pause' });
    }),
    pauseIfRunning: enqueueActions(({ context, enqueue }) => {
      if (context.phase === 'running') enqueue.raise({ type: 'pause', reason: 'restored' });
    }),
    resumeGame: sendTo('gameLink', { type: 'resume' }),
    addHold: assign(({ context: { holds }, event }) =>
      'reason' in event ? { holds: [...holds, event.reason] } : {},
    ),
    releaseHold: enqueueActions(({ context: { holds, pausedBy }, event, enqueue }) => {
      if (!('reason' in event)) return;
      const index = holds.indexOf(event.reason);
      enqueue.assign({ holds: holds.filter((_, each) => each !== index) });
      // After any other hold the player may not be ready, and resumes the game themselves.
      if (event.reason === 'prop' && pausedBy === 'prop') enqueue.raise({ type: 'resume' });
    }),
    // A child that is stopped no longer asks for a speed.
    setSpeed: enqueueActions(({ context: { speeds: before, clock }, event, enqueue }) => {
      if (!('id' in event)) return;
      const speeds = { ...before, [event.id]: 'speed' in event ? event.speed : 1 };
      const speed = productOf(speeds);
      enqueue.assign({ speeds });
      enqueue(() => {
        if (clock.speed !== speed) clock.setSpeed(speed);
      });
    }),
    updateChildren: enqueueActions(({ event, enqueue }) => {
      if (event.type === 'stop') enqueue.stopChild(event.id);
      else if (event.type === 'spawn')
        enqueue.spawnChild(event.logic, { input: event.input, id: event.id as never });
    }),
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ ...input, phase: 'idle', holds: [], pausedBy: null, speeds: {} }),
  invoke: { id: 'gameLink', src: 'gameLink', input: ({ context }) => context },
  initial: 'unmounted',
  on: {
    'game.changed': { actions: 'setPhase' },
    pause: { actions: 'pauseGame' },
    resume: { actions: 'resumeGame' },
    hold: { actions: 'addHold' },
    release: { actions: 'releaseHold' },
    speed: { actions: 'setSpeed' },
    spawn: { actions: 'updateChildren' },
    stop: { actions: ['updateChildren', 'setSpeed'] },
  },
  states: {
    // A stopped actor cannot start again, and React mounts twice under StrictMode. So neither the
    // game nor the session is ever stopped. With the clock paused they hold no timer.
    unmounted: { on: { mount: 'mounted' } },
    mounted: {
      entry: ['startClock', 'pauseGame', 'pauseIfRunning'],
      exit: 'stopClock',
      invoke: [
        { id: 'visibility', src: 'visibility', input: ({ context }) => context },
        { id: 'saver', src: 'saver' },
      ],
      initial: 'idle',
      on: {
        unmount: 'unmounted',
        'window.changed': { target: 'mounted', reenter: true },
        'game.changed': { actions: ['setPhase', 'pauseGame'] },
        hold: { actions: ['addHold', 'pauseGame'] },
        speed: { actions: ['setSpeed', 'pauseGame'] },
      },
      states: {
        idle: {
          always: [
            { guard: 'isRunning', target: 'running' },
            { guard: 'isPaused', target: 'paused' },
          ],
        },
        running: {
          tags: 'ticking',
          invoke: { id: 'ticker', src: 'ticker' },
          always: { guard: not('isRunning'), target: 'idle' },
        },
        paused: { always: { guard: not('isPaused'), target: 'idle' } },
      },
    },
  },
});

export type SessionActor = ActorRefFrom<typeof sessionMachine>;
