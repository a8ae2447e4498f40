import type {
  Actor,
  ActorLogic,
  AnyActorRef,
  MachineSnapshot,
  MetaObject,
  StateSchema,
  StateValue,
} from 'xstate';
import type { GameContext, GameInput } from './context.ts';
import type { GameEvent, Rejection } from './events.ts';

/** What code that serves every game may assume of a machine's snapshot. */
export type GameSnapshot<State = unknown, Move = unknown, Effect = unknown> = MachineSnapshot<
  GameContext<State, Move, Effect>,
  GameEvent<Move>,
  Record<string, AnyActorRef | undefined>,
  StateValue,
  string,
  unknown,
  MetaObject,
  StateSchema
>;

export type GameActor<State = unknown, Move = unknown, Effect = unknown> = Actor<
  ActorLogic<
    GameSnapshot<State, Move, Effect>,
    GameEvent<Move>,
    GameInput,
    AnyActorRef['system'],
    Rejection
  >
>;

/** `idle`, `animating`, `paused` or `game-over`. */
export function topState({ value }: { value: StateValue }): string {
  return typeof value === 'string' ? value : Object.keys(value).join();
}
