// Time travel is an event of the game's own machine, `seek`. So every board shows the past as it
// shows the present, and saves and scores can tell a look from a change. Freezing asks the session
// for a speed of 0, which is not a pause: the game stays in its state, and still takes moves.
import type { GameEvent } from '@games/core';
import { presentOf, type GameSnapshot, type ShelvedGame } from '@games/core/kit';
import {
  and,
  assign,
  createActor,
  enqueueActions,
  fromCallback,
  fromPromise,
  not,
  sendTo,
  setup,
  type ActorRefFrom,
} from 'xstate';
import { hasBegun } from '../../runtime/game-events.ts';
import type { InspectedGame } from '../inspected-game.ts';
import { enteredBy, onMacrostep } from '../macrostep.ts';
import { stepGame, type StepUnit } from './step.ts';

const ID = 'inspector';
const MAX_BRANCHES = 20;

interface TimeInput {
  game: InspectedGame;
  speed?: number;
  breakpoints?: string[];
}

interface TimeContext extends Required<TimeInput> {
  /** What the session was last asked for: `speed`, or 0. */
  requestedSpeed: number;
  /** The breakpoint that froze the game. Like those in `breakpoints`, it is a state's path. */
  stoppedAt: string | null;
  /** The games that were left by playing on from their past, the latest last. */
  branches: ShelvedGame[];
}

type TimeEvent =
  | { type: 'freeze' | 'run' | 'return' | 'playOn' | 'close' }
  | { type: 'step'; unit: StepUnit }
  | { type: 'seek'; moves: number }
  | { type: 'speed'; speed: number }
  | { type: 'breakpoint'; path: string }
  | { type: 'game.changed' | 'game.movedInPast' | 'game.returnedToPause' }
  | { type: 'game.branched'; branch: ShelvedGame }
  | { type: 'game.entered'; paths: string[] };

interface TimeEmitted {
  type: 'stepped';
}

const isPast = ({ context }: GameSnapshot): boolean => context.present !== null;

/** Whether a change of speed would help the player in a game that still counts for a best score. */
const isCompeting = (snapshot: GameSnapshot): boolean =>
  !isPast(snapshot) &&
  hasBegun(snapshot) &&
  !snapshot.matches('game-over') &&
  !snapshot.context.record.assisted;

const gameLink = fromCallback<GameEvent, InspectedGame>(({ input, sendBack, receive }) => {
  // Sent straight from this machine, an event would not reach the game's `inspect` observers.
  receive((event) => {
    input.actor.send(event);
  });
  let wasPaused = false;
  return onMacrostep(input.actor, (step) => {
    const { event, before, after } = step;
    const { present } = before.context;
    if (!present) wasPaused = before.matches('paused');

    if (present && !isPast(after)) {
      const { cause, abandoned } = after.context;
      const hasCaughtUp = ['move', 'tick', 'redo'].includes(cause) && !abandoned;
      const branch = { record: present.record, undone: present.undone };
      if (event.type !== 'seek' && !hasCaughtUp) sendBack({ type: 'game.branched', branch });
      if (event.type === 'seek' && input.rules.tick && wasPaused)
        sendBack({ type: 'game.returnedToPause' });
    }
    if (event.type === 'move' && isPast(after) && after.context.record !== before.context.record)
      sendBack({ type: 'game.movedInPast' });

    const paths = event.type === 'seek' ? [] : enteredBy(step);
    if (paths.length > 0) sendBack({ type: 'game.entered', paths });
    if (isPast(before) !== isPast(after) || isCompeting(before) !== isCompeting(after))
      sendBack({ type: 'game.changed' });
  });
});

const snapshotOf = ({ game }: TimeInput): GameSnapshot => game.actor.getSnapshot();

const breakpointIn = ({ breakpoints }: TimeContext, event: TimeEvent): string | undefined =>
  breakpoints.find((path) => 'paths' in event && event.paths.includes(path));

/** An action that asks the session for a speed. Any but 1 marks a game in play as assisted. */
const requestSpeed = (speedOf: (context: TimeContext) => number) =>
  enqueueActions<
    TimeContext,
    TimeEvent,
    undefined,
    TimeEvent,
    never,
    never,
    never,
    never,
    TimeEmitted
  >(({ context, enqueue }) => {
    const { actor, session } = context.game;
    const speed = speedOf(context);
    if (session && speed !== context.requestedSpeed) {
      enqueue.assign({ requestedSpeed: speed });
      enqueue.sendTo(session.sessionActor, { type: 'speed', id: ID, speed });
    }
    if (speed !== 1 && isCompeting(actor.getSnapshot()))
      enqueue.sendTo('gameLink', { type: 'assist' });
  });

/** Freezes, slows, steps and rewinds a game. It emits `stepped` at the end of each step. */
export const timeControlsMachine = setup({
  types: {
    context: {} as TimeContext,
    events: {} as TimeEvent,
    input: {} as TimeInput,
    emitted: {} as TimeEmitted,
  },
  actors: {
    gameLink,
    stepGame: fromPromise<undefined, { game: InspectedGame; unit: StepUnit }>(
      async ({ input: { game, unit }, signal }) => {
        // The machine is still entering `stepping`, and could not leave it for a breakpoint yet.
        await Promise.resolve();
        if (game.session) await stepGame(game.session, unit, signal);
      },
    ),
  },
  guards: {
    isInThePast: ({ context }) => isPast(snapshotOf(context)),
    isBreakpoint: ({ context, event }) => breakpointIn(context, event) !== undefined,
    hasBegun({ context }) {
      const { moves, ticks } = presentOf(snapshotOf(context).context).record;
      return moves.length > 0 || ticks > 0;
    },
    isClockedInPlay({ context }) {
      const { rules, session } = context.game;
      const { state } = presentOf(snapshotOf(context).context);
      return session !== undefined && rules.tick !== undefined && rules.status(state) === 'playing';
    },
  },
  actions: {
    runClock: requestSpeed(({ speed }) => speed),
    stopClock: requestSpeed(() => 0),
    resetClock: requestSpeed(() => 1),
    pauseGame: enqueueActions(({ context: { game }, enqueue }) => {
      if (game.session)
        enqueue.sendTo(game.session.sessionActor, { type: 'pause', reason: 'inspector' });
    }),
    seekGame: enqueueActions(({ event, enqueue }) => {
      if (event.type === 'seek') enqueue.sendTo('gameLink', event);
    }),
    seekPresent: enqueueActions(({ context, enqueue }) => {
      const moves = snapshotOf(context).context.present?.record.moves.length;
      if (moves !== undefined) enqueue.sendTo('gameLink', { type: 'seek', moves });
    }),
    branchGame: sendTo('gameLink', { type: 'branch' }),
    pushBranch: assign(({ context: { branches }, event }) =>
      'branch' in event ? { branches: [...branches, event.branch].slice(-MAX_BRANCHES) } : {},
    ),
    popBranch: enqueueActions(({ context, enqueue }) => {
      const branch = context.branches.at(-1);
      if (!branch) return;
      const { record, undone } = snapshotOf(context).context;
      enqueue.assign({ branches: context.branches.slice(0, -1) });
      enqueue.sendTo('gameLink', {
        type: 'load',
        ...branch,
        abandoned: { record, undone },
      });
    }),
    setSpeed: assign(({ event }) => ('speed' in event ? { speed: event.speed } : {})),
    toggleBreakpoint: assign(({ context: { breakpoints }, event }) => {
      if (!('path' in event)) return {};
      const others = breakpoints.filter((path) => path !== event.path);
      return { breakpoints: breakpoints.includes(event.path) ? others : [...others, event.path] };
    }),
    setStoppedAt: assign({
      stoppedAt: ({ context, event }) => breakpointIn(context, event) ?? null,
    }),
    clearStoppedAt: assign({ stoppedAt: null }),
    emitStepped: enqueueActions(({ enqueue }) => {
      enqueue.emit({ type: 'stepped' });
    }),
  },
}).createMachine({
  id: ID,
  context: ({ input }) => ({
    speed: 1,
    breakpoints: [],
    ...input,
    requestedSpeed: 1,
    stoppedAt: null,
    branches: [],
  }),
  invoke: { id: 'gameLink', src: 'gameLink', input: ({ context }) => context.game },
  initial: 'running',
  on: {
    speed: { actions: 'setSpeed' },
    breakpoint: { actions: 'toggleBreakpoint' },
    return: [{ guard: 'isInThePast', actions: 'seekPresent' }, { actions: 'popBranch' }],
    playOn: { actions: 'branchGame', target: '.running' },
    'game.branched': { actions: 'pushBranch' },
    'game.returnedToPause': { actions: 'pauseGame', target: '.running' },
  },
  states: {
    running: {
      initial: 'present',
      on: {
        freeze: 'frozen',
        step: 'frozen.stepping',
        seek: [
          // A clocked game must not run on the moment that the timeline is back at its end.
          { guard: 'isClockedInPlay', actions: ['stopClock', 'seekGame'], target: 'frozen' },
          { actions: 'seekGame' },
        ],
        'game.entered': { guard: 'isBreakpoint', actions: 'setStoppedAt', target: 'frozen' },
        // The player's own move plays on from the past, even if it is the one in the record.
        'game.movedInPast': { actions: 'branchGame' },
        close: { actions: 'seekPresent', target: 'closed' },
      },
      states: {
        present: {
          description: 'The clock runs at the chosen speed.',
          entry: 'runClock',
          always: { guard: 'isInThePast', target: 'past' },
          on: {
            speed: { actions: ['setSpeed', 'runClock'] },
            'game.changed': { actions: 'runClock' },
          },
        },
        past: {
          description: 'The clock stops while an earlier move is shown.',
          entry: 'stopClock',
          always: { guard: not('isInThePast'), target: 'present' },
        },
      },
    },
    frozen: {
      entry: 'stopClock',
      exit: 'clearStoppedAt',
      initial: 'waiting',
      on: {
        run: 'running',
        seek: { actions: ['clearStoppedAt', 'seekGame'] },
        'game.entered': { guard: 'isBreakpoint', actions: 'setStoppedAt', target: '.waiting' },
        'game.changed': { actions: 'stopClock' },
        close: [
          // The player's hands are not on the game's controls.
          {
            guard: and(['isClockedInPlay', 'hasBegun']),
            actions: ['seekPresent', 'pauseGame'],
            target: 'closed',
          },
          { actions: 'seekPresent', target: 'closed' },
        ],
      },
      states: {
        waiting: { on: { step: 'stepping', 'game.movedInPast': { actions: 'branchGame' } } },
        stepping: {
          description: 'Leaving this state cancels the step.',
          entry: 'clearStoppedAt',
          exit: 'emitStepped',
          invoke: {
            id: 'stepGame',
            src: 'stepGame',
            input: ({ context: { game }, event }) => ({
              game,
              unit: event.type === 'step' ? event.unit : 'tick',
            }),
            onDone: 'waiting',
          },
        },
      },
    },
    closed: { type: 'final', entry: 'resetClock' },
  },
});

export type TimeControlsActor = ActorRefFrom<typeof timeControlsMachine>;

/**
 * Starts the time controls, as a child of the game's session if it has one.
 *
 * @param previous Those of the game before, so that a change of mode keeps the settings.
 */
export function startTimeControls(
  game: InspectedGame,
  previous?: ReturnType<TimeControlsActor['getSnapshot']>,
): { timeControls: TimeControlsActor; stop: () => void } {
  const { speed = 1, breakpoints = [] } = previous?.context ?? {};
  const input = { game, speed, breakpoints };
  const parent = game.session?.sessionActor;
  const child = () => parent?.getSnapshot().children[ID] as TimeControlsActor | undefined;

  parent?.send({ type: 'spawn', id: ID, logic: timeControlsMachine, input });
  const timeControls = child() ?? createActor(timeControlsMachine, { id: ID, input }).start();
  if (previous?.matches('frozen')) timeControls.send({ type: 'freeze' });

  function stop(): void {
    timeControls.send({ type: 'close' });
    // A second inspector on the same game may have taken the id since.
    if (child() === timeControls) parent?.send({ type: 'stop', id: ID });
  }
  return { timeControls, stop };
}
