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

/** Hears every effect of a clocked game, however many ticks come between two frames. */
export function watchEffects<State, Move, Effect>(
  actor: GameActor<State, Move, Effect>,
  hear: (effect: Effect) => void,
): () => void {
  const subscription = actor.on('effects', ({ effects }) => {
    for (const effect of effects) hear(effect);
  });
  return () => {
    subscription.unsubscribe();
  };
}
