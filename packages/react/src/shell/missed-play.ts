// Lets sounds hear what happened in a game while their code was being fetched.
import type { GameEmitted } from '@games/core';
import type { GameActor, GameSnapshot } from '@games/core/kit';
import { toObserver, type Observer } from 'xstate';

/** The game's snapshot at some moment, and the event that it emitted then, if any. */
export type Moment = [snapshot: GameSnapshot, event?: GameEmitted];

/**
 * Calls `subscribe` with a stand-in for the actor, which goes through the missed moments and from
 * then on follows the real one.
 *
 * @param subscribe Also gets a function that tells whether the game is past its first missed move
 *   and not yet at the present. The sounds of such moments would all come at once.
 */
export function catchUp<Result>(
  actor: GameActor,
  missed: Moment[],
  subscribe: (actor: GameActor, isStale: () => boolean) => Result,
): Result {
  const handlers: [type: string, handler: (event: GameEmitted) => void][] = [];
  const observers: Observer<GameSnapshot>[] = [];
  let past = missed[0]?.[0];
  let moves = 0;

  const overrides = {
    getSnapshot: () => past ?? actor.getSnapshot(),
    on(type: '*', handler: (event: GameEmitted) => void) {
      handlers.push([type, handler]);
      return actor.on(type, handler);
    },
    subscribe(given: Observer<GameSnapshot>) {
      observers.push(toObserver(given));
      return actor.subscribe(given);
    },
  };
  const standIn = past ? (Object.assign(Object.create(actor), overrides) as GameActor) : actor;
  const result = subscribe(standIn, () => past !== undefined && moves > 1);

  for (const [snapshot, event] of missed.slice(1)) {
    past = snapshot;
    if (event?.type === 'moved') moves++;
    if (!event) for (const observer of observers) observer.next?.(snapshot);
    for (const [type, handler] of handlers) {
      if (event && (type === '*' || type === event.type)) handler(event);
    }
  }
  past = undefined;
  return result;
}
