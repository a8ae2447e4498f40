import { assign, enqueueActions, setup } from 'xstate';
import type { GameEffect, Rules } from '../rules.ts';
import type { GameContext, GameInput } from './context.ts';
import type { GameEvent, Rejection } from './events.ts';
import { openGame } from './open.ts';
import { createJudge } from './outcome.ts';
import { takeBack } from './timeline.ts';

/**
 * The guards and actions that every game's statechart is drawn with, and its first context.
 * A game adds its own with `parts.extend`.
 */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- XState infers the guard and action names
export function setupGame<State, Move, Effect extends GameEffect>(
  rules: Rules<State, Move, unknown, Effect>,
) {
  type Context = GameContext<State, Move, Effect>;
  type Event = GameEvent<Move>;
  const types = {} as {
    context: Context;
    events: Event;
    input: GameInput | undefined;
    emitted: Rejection;
  };
  const judge = createJudge(rules);
  const accept = ({ context, event }: { context: Context; event: Event }): Context =>
    judge(context, event).next ?? context;

  const parts = setup({
    types,
    guards: {
      isLegal: ({ context, event }) => judge(context, event).next !== undefined,
      isMalformed: ({ context, event }) => judge(context, event).error !== undefined,
      isOver: ({ context }) =>
        context.shown === context.effects.length && rules.status(context.state) !== 'playing',
      hasMoves: ({ context }) => context.record.moves.length > 0,
      hasAbandonedGame: ({ context }) => context.abandoned !== null,
      hasEffectsToShow: ({ context }) => context.shown < context.effects.length,
    },
    actions: {
      play: assign(accept),
      replaceGame: assign(accept),
      takeBack: assign(({ context }) => takeBack(rules, context)),
      bringBack: assign(({ context }) =>
        context.abandoned ? openGame(rules, context.abandoned) : context,
      ),
      tick: assign(({ context }) => {
        if (!rules.tick) return context;
        const { state, effects } = rules.tick(context.state);
        const record = { ...context.record, ticks: context.record.ticks + 1 };
        return { state, record, cause: 'tick', effects, shown: effects.length };
      }),
      showNextEffect: assign(({ context }) => ({
        shown: Math.min(context.shown + 1, context.effects.length),
      })),
      showAllEffects: assign(({ context }) => ({ shown: context.effects.length })),
      reject: enqueueActions(({ context, event, enqueue }) => {
        const { error } = judge(context, event);
        if (error) enqueue.emit({ type: 'rejected', error });
      }),
    },
  });

  const context = ({ input }: { input: GameInput | undefined }): Context => openGame(rules, input);
  return { parts, context };
}
