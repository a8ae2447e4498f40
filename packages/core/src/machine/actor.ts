import type { AnyActor, Snapshot, StateValue, Subscription } from 'xstate';
import type { GameContext } from './context.ts';
import type { GameEvent, Happening, Rejection } from './events.ts';

// XState's own types tie a snapshot to one machine. These say only what holds for every game, so
// that any game's actor can be handed to code that serves them all.

export type GameSnapshot<State = unknown, Move = unknown, Effect = unknown> = Snapshot<unknown> & {
  context: GameContext<State, Move, Effect>;
  value: StateValue;
  matches(state: StateValue): boolean;
  can(event: GameEvent<Move>): boolean;
};

export interface GameActor<State = unknown, Move = unknown, Effect = unknown> extends Omit<
  AnyActor,
  'on'
> {
  getSnapshot(): GameSnapshot<State, Move, Effect>;
  send(event: GameEvent<Move>): void;
  on(type: 'rejected', handler: (rejection: Rejection) => void): Subscription;
  on(type: 'effects', handler: (happening: Happening<Effect>) => void): Subscription;
}

/** `idle`, `animating`, `paused` or `game-over`. */
export function topState({ value }: { value: StateValue }): string {
  return typeof value === 'string' ? value : Object.keys(value).join();
}
