import type { AnyStateMachine, EventObject, StateMachine } from 'xstate';
import type { GameContext, GameInput } from './types.ts';

/** Gives the `config` of an input or an event, if it has one, the type of the game's. */
type WithConfig<Fields, Config> = Fields extends unknown
  ? { [Key in keyof Fields]: Key extends 'config' ? Partial<Config> : Fields[Key] }
  : never;

/**
 * A game's machine, with types that refuse a misspelt config field and the events in `Unused`.
 * The machine's own types take any config and every shared event, so one program can run any game.
 */
export type Exact<Machine extends AnyStateMachine, Unused extends string> =
  Machine extends StateMachine<
    infer Context extends GameContext,
    infer Event,
    infer Children,
    infer Actor,
    infer Action,
    infer Guard,
    infer Delay,
    infer Value,
    infer Tag,
    GameInput | undefined,
    infer Output,
    infer Emitted,
    infer Meta,
    infer Schema
  >
    ? StateMachine<
        Context,
        Extract<
          WithConfig<Exclude<Event, { type: Unused }>, Context['record']['config']>,
          EventObject
        >,
        Children,
        Actor,
        Action,
        Guard,
        Delay,
        Value,
        Tag,
        WithConfig<GameInput, Context['record']['config']> | undefined,
        Output,
        Emitted,
        Meta,
        Schema
      >
    : never;
