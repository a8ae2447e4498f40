import type { AnyEventObject, AnyStateMachine } from 'xstate';
import type { Rules } from '../rules.ts';
import type { GameContext } from './context.ts';

/** What a tool needs to know of a game, beyond its statechart. */
export interface About {
  rules: Rules;
  /** The state that the player sees. While effects are being shown, `context.state` is ahead. */
  positionOf(context: GameContext): unknown;
  /** One of each of the game's own events that carry more than a type. */
  examples: AnyEventObject[];
}

// By the function that makes the first context, which `machine.provide` carries over. In the
// machine's `meta`, all this would be sent to an inspector as part of the chart.
const games = new WeakMap<object, About>();

export function register(firstContext: object, about: About): void {
  games.set(firstContext, about);
}

/** Gives `undefined` for a machine that `setupGame` did not start. */
export function aboutGame(machine: AnyStateMachine): About | undefined {
  return games.get(machine.config.context as object);
}
