import { assign, enqueueActions, setup, type EventObject } from 'xstate';
import { MAX_TICKS } from '../record.ts';
import type { GameEffect, Rules } from '../rules.ts';
import { register } from './about.ts';
import type { GameContext, GameInput } from './context.ts';
import type { GameEvent, Happening, Rejection } from './events.ts';
import { openGame } from './open.ts';
import { createJudge } from './outcome.ts';
import { takeBack } from './timeline.ts';
import { branch, retrace } from './travel.ts';

/** What a game adds to the shared machine. */
interface Own<Shared, State, Context, Event> {
  /** More fields for the context. */
  context?: Context;
  /** Only its type is read: that of the game's own events. */
  events?: Event;
  /** For an inspector: one of each such event that carries more than a type. */
  examples?: NoInfer<Event>[];
  /** For an inspector: the state that the player sees while a move's effects are being shown. */
  positionOf?: (context: Shared) => State;
}

/**
 * The guards and actions that every game's statechart is drawn with, and its first context.
 * A game adds its own with `parts.extend`.
 */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- XState infers the guard and action names
export function setupGame<
  State,
  Move,
  Effect extends GameEffect,
  OwnContext extends object = object,
  OwnEvent extends EventObject = never,
>(
  rules: Rules<State, Move, unknown, Effect>,
  own: Own<GameContext<State, Move, Effect>, State, OwnContext, OwnEvent> = {},
) {
  type Shared = GameContext<State, Move, Effect>;
  type Context = Shared & OwnContext;
  type Event = GameEvent<Move> | OwnEvent;
  const types = {} as {
    context: Context;
    events: Event;
    input: GameInput | undefined;
    emitted: Rejection | Happening<Effect>;
  };
  const judgeShared = createJudge(rules);
  // The judge passes over events that it does not know.
  const judge = (context: Shared, event: Event) => judgeShared(context, event as GameEvent<Move>);
  /** An action that changes shared fields, and leaves the game's own as they are. */
  const update = (change: (context: Shared, event: Event) => Partial<Shared> | undefined) =>
    assign<Context, Event, undefined, Event, never>(
      ({ context, event }) => (change(context, event) ?? {}) as Partial<Context>,
    );
  const accept = update((context, event) => judge(context, event).next);

  const parts = setup({
    types,
    guards: {
      isLegal: ({ context, event }) => judge(context, event).next !== undefined,
      isMalformed: ({ context, event }) => judge(context, event).error !== undefined,
      isOver: ({ context }) =>
        context.shown === context.effects.length && rules.status(context.state) !== 'playing',
      hasMoves: ({ context }) => context.record.moves.length > 0,
      hasAbandonedGame: ({ context }) => context.abandoned !== null,
      isInThePast: ({ context }) => context.present !== null,
      hasEffectsToShow: ({ context }) => context.shown < context.effects.length,
    },
    actions: {
      play: accept,
      replaceGame: accept,
      takeBack: update((context) => takeBack(rules, context)),
      bringBack: update(({ abandoned }) => (abandoned ? openGame(rules, abandoned) : undefined)),
      branch: update(branch),
      markAssisted: update(({ record }) =>
        record.assisted ? undefined : { record: { ...record, assisted: true } },
      ),
      tick: update((context) => {
        if (!rules.tick || context.record.ticks === MAX_TICKS) return undefined;
        const { state, effects } = rules.tick(context.state);
        const record = { ...context.record, ticks: context.record.ticks + 1 };
        return retrace({
          ...context,
          state,
          record,
          cause: 'tick',
          effects,
          shown: effects.length,
        });
      }),
      showNextEffect: update(({ shown, effects }) => ({
        shown: Math.min(shown + 1, effects.length),
      })),
      showAllEffects: update(({ effects }) => ({ shown: effects.length })),
      emitEffects: enqueueActions(({ context: { effects }, enqueue }) => {
        if (effects.length > 0) enqueue.emit({ type: 'effects', effects });
      }),
      reject: enqueueActions(({ context, event, enqueue }) => {
        const { error } = judge(context, event);
        if (error) enqueue.emit({ type: 'rejected', error });
      }),
    },
  });

  const context = ({ input }: { input: GameInput | undefined }): Context =>
    ({ ...own.context, ...openGame(rules, input) }) as Context;
  const { examples = [], positionOf = ({ state }: Shared): State => state } = own;
  register(context, { rules, examples, positionOf });
  return { parts, context };
}
