import type { GameActor, GameSnapshot } from '@games/core/kit';

/** Follows an actor outside React. Its errors are left to the components that read it. */
export function watch<State, Move, Effect>(
  actor: GameActor<State, Move, Effect>,
  next: (snapshot: GameSnapshot<State, Move, Effect>) => void,
): () => void {
  const subscription = actor.subscribe({ next, error: () => undefined });
  return () => {
    subscription.unsubscribe();
  };
}
