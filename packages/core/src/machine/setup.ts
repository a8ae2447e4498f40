import {
  assign,
  enqueueActions,
  setup,
  type AnyEventObject,
  type AnyStateMachine,
  type EventObject,
} from 'xstate';
import { InputError, readObject } from '../read.ts';
import { checkVersion, MAX_MOVES, MAX_TICKS } from '../record.ts';
import type { GameEffect, Rules } from '../rules.ts';
import { append, asRedo, openGame, restart, takeBack } from './history.ts';
import { branch, followRecord, presentOf, seek } from './seek.ts';
import type { GameContext, GameEmitted, GameEvent, GameInput } from './types.ts';

/** What a game adds to the shared machine. */
interface Own<Shared, State, Move, Context, Event> {
  /** More fields for the context. */
  context?: Context;
  /** Only its type is read: that of the game's own events. */
  events?: Event;
  /** For an inspector: one of each such event that carries more than a type. */
  examples?: NoInfer<Event>[];
  /** For an inspector: the state that the player sees while a move's effects are being shown. */
  positionOf?: (context: Shared) => State;
  /** For rules in which one move can take long. See `prepareEvent`. */
  prepare?: (context: Shared, event: GameEvent<Move>) => boolean;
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
  Config = unknown,
>(
  rules: Rules<State, Move, Config, Effect>,
  own: Own<GameContext<State, Move, Effect>, State, Move, OwnContext, OwnEvent> = {},
) {
  type Shared = GameContext<State, Move, Effect>;
  type Context = GameContext<State, Move, Effect, Config> & OwnContext;
  type Event = GameEvent<Move> | OwnEvent;
  type Emitted = GameEmitted<Move, Effect>;
  const types = {} as {
    context: Context;
    events: Event;
    input: GameInput | undefined;
    emitted: Emitted;
  };

  // Guards and the action behind them all ask about the same event, and a move can be costly.
  const latest = new WeakMap<Shared, Outcome<Shared> & { event: Event }>();
  function outcomeOf(context: Shared, event: Event): Outcome<Shared> {
    const known = latest.get(context);
    if (known?.event === event) return known;
    const outcome = { event, ...evaluate(rules, context, event as GameEvent<Move>) };
    latest.set(context, outcome);
    return outcome;
  }

  /** An action that changes shared fields, and leaves the game's own as they are. */
  const update = (change: (context: Shared) => Partial<Shared> | undefined) =>
    assign<Context, Event, undefined, Event, never>(
      ({ context }) => (change(context) ?? {}) as Partial<Context>,
    );

  /** An action that takes the game to another position, and emits what happened. */
  const advance = (change: (context: Shared, event: Event) => Shared | undefined) =>
    enqueueActions<Context, Event, undefined, Event, never, never, never, never, Emitted>(
      ({ context, event, enqueue }) => {
        const next = change(context, event);
        if (!next) return;
        enqueue.assign(() => next as Context);
        for (const emitted of describeChange(rules, context, next)) enqueue.emit(emitted);
      },
    );
  const accept = advance((context, event) => outcomeOf(context, event).next);

  const parts = setup({
    types,
    guards: {
      isLegal: ({ context, event }) => outcomeOf(context, event).next !== undefined,
      isMalformed: ({ context, event }) => outcomeOf(context, event).error !== undefined,
      // A move that is taken leads to a new context, against which no event has been checked yet.
      wasRefused({ context, event }) {
        const checked = event.type === 'move' ? latest.get(context) : undefined;
        return checked?.event === event && !checked.error;
      },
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
      takeBack: advance((context) => takeBack(rules, context)),
      bringBack: advance(({ abandoned }) => (abandoned ? openGame(rules, abandoned) : undefined)),
      branch: update(branch),
      markAssisted: update(({ record }) =>
        record.assisted ? undefined : { record: { ...record, assisted: true } },
      ),
      tick: advance((context) => {
        if (!rules.tick || context.record.ticks === MAX_TICKS) return undefined;
        const { state, effects } = rules.tick(context.state);
        const record = { ...context.record, ticks: context.record.ticks + 1 };
        const shown = effects.length;
        return followRecord({ ...context, state, record, cause: 'tick', effects, shown });
      }),
      showNextEffect: update(({ shown, effects }) => ({
        shown: Math.min(shown + 1, effects.length),
      })),
      showAllEffects: update(({ effects }) => ({ shown: effects.length })),
      // `play` and `tick` emit their own effects. Other apps' machines may still name this.
      emitEffects: () => undefined,
      emitRefused: enqueueActions(({ event, enqueue }) => {
        if ('move' in event) enqueue.emit({ type: 'refused', move: event.move });
      }),
      reject: enqueueActions(({ context, event, enqueue }) => {
        const { error } = outcomeOf(context, event);
        if (error) enqueue.emit({ type: 'rejected', error });
      }),
    },
  });

  function context({ input = {} }: { input: GameInput | undefined }): Context {
    readObject('input', input, INPUT_FIELDS);
    return { ...own.context, ...pin(rules, input), ...openGame(rules, input) } as Context;
  }
  const { examples = [], positionOf = ({ state }: Shared): State => state, prepare } = own;
  games.set(context, { rules, examples, positionOf, prepare });
  return { parts, context };
}

const START_FIELDS = ['seed', 'config', 'version'];
const INPUT_FIELDS = [...START_FIELDS, 'record', 'undone', 'isEndUnassisted', 'abandoned'];

const pin = (rules: Rules, input: GameInput): Pick<GameContext, 'pinnedVersion'> =>
  input.version === undefined
    ? {}
    : { pinnedVersion: checkVersion('input', input, 'version', rules.version) };

/** The context that an event leads to, or why the event is malformed. Neither: not legal now. */
interface Outcome<Context> {
  next?: Context;
  error?: InputError;
}

/** Evaluates the events that carry input from outside, and passes over all others. */
function evaluate<State, Move, Effect extends GameEffect>(
  rules: Rules<State, Move, unknown, Effect>,
  context: GameContext<State, Move, Effect>,
  event: GameEvent<Move>,
): Outcome<typeof context> {
  function play(move: Move): typeof context | undefined {
    if (context.record.moves.length >= MAX_MOVES) {
      throw new InputError(`A game holds at most ${MAX_MOVES} moves. Start a new one.`);
    }
    const step = rules.play(context.state, move);
    return step && append(context, move, step);
  }

  try {
    switch (event.type) {
      case 'move':
        return { next: play(rules.parseMove(event.move)) };
      case 'redo': {
        const move = context.undone.at(-1);
        const played = move === undefined ? undefined : play(move);
        return { next: played && asRedo(context, played) };
      }
      case 'restart':
        readObject('restart', event, ['type', ...START_FIELDS]);
        return { next: restart(rules, context, event) };
      case 'load':
        // A record may come with the rest of a result, such as its score.
        if (event.record === undefined) readObject('load', event, ['type', ...INPUT_FIELDS]);
        return {
          next: openGame(
            rules,
            { ...event, version: event.version ?? context.pinnedVersion },
            presentOf(context),
          ),
        };
      case 'seek':
        return { next: seek(rules, context, event) };
      default:
        return {};
    }
  } catch (error) {
    if (error instanceof InputError) return { error };
    throw error;
  }
}

/** The events that tell a listener how the game got from one context to the next. */
function describeChange<State, Move, Effect>(
  rules: Rules<State, Move>,
  before: GameContext<State, Move, Effect>,
  { cause, state, record, effects, abandoned }: GameContext<State, Move, Effect>,
): GameEmitted<Move, Effect>[] {
  if (cause === 'seek' && state === before.state) return [];
  if (cause !== 'move' && cause !== 'redo' && cause !== 'tick')
    return [{ type: 'replaced', cause }];

  const emitted: GameEmitted<Move, Effect>[] = [];
  // Play that departs from the record abandons the rest of it.
  const isReplay = before.present !== null && abandoned === null;
  const last = cause === 'tick' ? undefined : record.moves.at(-1);
  if (last) emitted.push({ type: 'moved', move: last[1], effects, isReplay });
  if (effects.length > 0) emitted.push({ type: 'effects', effects });
  const status = rules.status(state);
  // A won game may be played on, straight into another end.
  if (status !== 'playing' && (last || rules.status(before.state) === 'playing')) {
    emitted.push({ type: 'ended', status, isReplay });
  }
  return emitted;
}

/** What a tool needs to know of a game, beyond its statechart. */
export interface About {
  rules: Rules;
  /** The state that the player sees. While effects are being shown, `context.state` is ahead. */
  positionOf(context: GameContext): unknown;
  /** One of each of the game's own events that carry more than a type. */
  examples: AnyEventObject[];
  /** Computes a slice of what an event takes, and returns whether it is ready to send. */
  prepare?(context: GameContext, event: GameEvent): boolean;
}

// By the function that makes the first context, which `machine.provide` carries over. In the
// machine's `meta`, all this would be sent to an inspector as part of the chart.
const games = new WeakMap<object, About>();

/** Returns `undefined` for a machine that `setupGame` did not start. */
export function aboutGame(machine: AnyStateMachine): About | undefined {
  return games.get(machine.config.context as object);
}
