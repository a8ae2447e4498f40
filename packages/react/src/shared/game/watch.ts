import type { GameActor } from '@games/core/kit';
import type { Observer, Subscription } from 'xstate';

interface Watchable<Snapshot> {
  getSnapshot(): Snapshot;
  subscribe(observer: Observer<NoInfer<Snapshot>>): Subscription;
}

/** Follows an actor outside React. Its errors are left to the components that read it. */
export function watch<Snapshot>(
  actor: Watchable<Snapshot>,
  next: (snapshot: Snapshot, before: Snapshot) => void,
): () => void {
  let last = actor.getSnapshot();
  const subscription = actor.subscribe({
    next(snapshot) {
      const before = last;
      last = snapshot;
      next(snapshot, before);
    },
    error: () => undefined,
  });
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
