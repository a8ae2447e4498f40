import type { GameEffect } from '@games/core';
import { assign, fromCallback, setup, type EventObject } from 'xstate';
import { combineCleanups } from '../listeners.ts';
import { isRunning, listenTo, type AnyGameSnapshot } from './game-events.ts';
import type { SessionRefs } from './use-session-child.ts';

export type Device = 'touch' | 'keys' | 'gamepad';

/** What the player has done since a step began, and where that has led. */
interface StepProgress<State, Move, Effect> {
  state: State;
  moves: Move[];
  effects: Effect[];
}

/** A ring on the board: its middle and its width, in pixels from the board's top left. */
export interface BoardMark {
  x: number;
  y: number;
  size: number;
}

/** One idea, and the action that shows it. */
interface LessonStep<State = unknown, Move = unknown, Effect = GameEffect> {
  /** Is set as `data-lesson-step` on the game's root, so that a style sheet can point at things. */
  id: string;
  /** Asks for the action. `undefined` leaves the line as it is, which at first is the opening. */
  line: (state: State, device: Device) => string | undefined;
  marks?: (state: State, board: { width: number; height: number }) => BoardMark[];
  isDone: (progress: StepProgress<State, Move, Effect>) => boolean;
  /** Acknowledges the action. Without it, the next step follows at once. */
  praise?: (progress: StepProgress<State, Move, Effect>) => string;
  /** After so many moves without the action, the next step takes its place. The default is 12. */
  maxMoves?: number;
}

export interface Lesson<State = unknown, Move = unknown, Effect = GameEffect> {
  steps: LessonStep<State, Move, Effect>[];
  /** Whether the player has shown that they know the game. The steps that are left are then passed. */
  isNeedless?: () => boolean;
  /** For steps that read more than the game, such as the aim. Returns a function that unsubscribes. */
  subscribe?: (onChange: () => void) => () => void;
}

interface TutorialInput extends SessionRefs {
  lesson: Lesson;
  /** How many moves the game had when the opening was first shown. */
  movesBefore: number;
  getDevice: () => Device;
}

interface TutorialContext extends TutorialInput {
  index: number;
  line?: string;
}

type TutorialEvent =
  { type: 'line'; line: string } | { type: 'done'; line?: string } | { type: 'passed' };

const MAX_MOVES = 12;
const TICKS_PER_LOOK = 8;

/** Whether a snapshot differs from the one before only by a tick that a lesson can do without. */
export function isMinorTick(now: AnyGameSnapshot, before: AnyGameSnapshot): boolean {
  const [a, b] = [now.context.record, before.context.record];
  const isSamePeriod =
    Math.floor(a.ticks / TICKS_PER_LOOK) === Math.floor(b.ticks / TICKS_PER_LOOK);
  return a.ticks > b.ticks && isSamePeriod && isRunning(now);
}

/** In milliseconds: the time to notice a line, and to read each of its characters. */
const READING = { notice: 700, character: 35 };

/** Follows the game during one step. It only listens, so the game is the same with it or without. */
const watchStep = fromCallback<EventObject, TutorialContext>(({ input, sendBack }) => {
  const { rules, actor, lesson, index, movesBefore, getDevice } = input;
  const step = lesson.steps[index];
  if (!step) return undefined;
  // This code is fetched at the first input, which may have been the first action.
  const earlier = index === 0 ? actor.getSnapshot().context.record.moves.slice(movesBefore) : [];
  const moves = earlier.map(([, move]) => move);
  const effects: GameEffect[] = [];
  let shown: string | undefined;

  const check = (): void => {
    const snapshot = actor.getSnapshot();
    const { state } = snapshot.context;
    const progress = { state, moves, effects };
    const isWon = snapshot.matches('game-over') && rules.status(state) === 'won';
    if (lesson.isNeedless?.()) {
      sendBack({ type: 'passed' });
    } else if (step.isDone(progress)) {
      sendBack({ type: 'done', line: step.praise?.(progress) });
    } else if (isWon || moves.length > (step.maxMoves ?? MAX_MOVES)) {
      sendBack({ type: 'passed' });
    } else {
      const line = step.line(state, getDevice()) ?? shown;
      if (line !== shown) sendBack({ type: 'line', line: (shown = line) });
    }
  };

  check();
  return combineCleanups(
    lesson.subscribe?.(check),
    listenTo(actor, {
      moved(event) {
        moves.push(event.move);
      },
      effects(event) {
        effects.push(...(event.effects as GameEffect[]));
      },
      snapshot(now, before) {
        if (!isMinorTick(now, before)) check();
      },
    }),
  );
});

/** Takes a player through one lesson's steps, in the game that they are playing. */
export const tutorialMachine = setup({
  types: {
    context: {} as TutorialContext,
    events: {} as TutorialEvent,
    input: {} as TutorialInput,
  },
  actors: { watchStep },
  guards: {
    hasPraise: ({ event }) => event.type === 'done' && event.line !== undefined,
    hasStep: ({ context }) => context.index < context.lesson.steps.length,
  },
  actions: {
    setLine: assign(({ event }) => ('line' in event ? { line: event.line } : {})),
    advance: assign({ index: ({ context }) => context.index + 1 }),
  },
  delays: {
    reading: ({ context: { line = '' } }) => READING.notice + READING.character * line.length,
  },
}).createMachine({
  id: 'tutorial',
  context: ({ input }) => ({ ...input, index: 0 }),
  initial: 'asking',
  states: {
    asking: {
      invoke: { src: 'watchStep', input: ({ context }) => context },
      on: {
        line: { actions: 'setLine' },
        done: [{ guard: 'hasPraise', actions: 'setLine', target: 'praising' }, 'advancing'],
        passed: 'advancing',
      },
    },
    praising: { after: { reading: 'advancing' } },
    advancing: { entry: 'advance', always: [{ guard: 'hasStep', target: 'asking' }, 'finished'] },
    // Not a final state, which would take the actor from the session before its card has seen it.
    finished: {},
  },
});
