import type { GameContext, GameEmitted } from '@games/core';
import { topState, type GameActor } from '@games/core/kit';
import type { StateValue } from 'xstate';

/** What the functions here need of a snapshot. Any game's has it, however exactly it is typed. */
export interface AnyGameSnapshot {
  context: GameContext;
  value: StateValue;
}

export type MoveOf<Snapshot extends AnyGameSnapshot> =
  Snapshot['context']['record']['moves'][number][1];
type EffectOf<Snapshot extends AnyGameSnapshot> = Snapshot['context']['effects'][number];
type EmittedBy<Snapshot extends AnyGameSnapshot> = GameEmitted<
  MoveOf<Snapshot>,
  EffectOf<Snapshot>
>;

type GameListeners<Snapshot extends AnyGameSnapshot> = {
  [Event in EmittedBy<Snapshot> as Event['type']]?: (event: Event) => void;
} & {
  /** The end that `ended` announced is now on screen. Not called for a game that is opened at its end. */
  endShown?: () => void;
  /** Any change at all, which in a clocked game is every tick. It comes after the emitted events. */
  snapshot?: (snapshot: Snapshot, before: Snapshot) => void;
};

/** Adds listeners to a game's actor, outside React. Returns a function that removes them. */
export function listenTo<Snapshot extends AnyGameSnapshot>(
  game: { getSnapshot(): Snapshot },
  listeners: GameListeners<Snapshot>,
): () => void {
  const actor = game as unknown as GameActor;
  let last = game.getSnapshot();
  let hasEnded = false;
  const emitted = actor.on('*', (event) => {
    if (event.type === 'ended' || event.type === 'replaced') hasEnded = event.type === 'ended';
    (listeners[event.type] as ((event: GameEmitted) => void) | undefined)?.(event);
  });
  const changes = actor.subscribe({
    next(snapshot: Snapshot) {
      const before = last;
      last = snapshot;
      listeners.snapshot?.(snapshot, before);
      if (!hasEnded || topState(snapshot) !== 'game-over') return;
      hasEnded = false;
      listeners.endShown?.();
    },
    // The components that read the actor throw its error to an error boundary.
    error: () => undefined,
  });
  return () => {
    emitted.unsubscribe();
    changes.unsubscribe();
  };
}

/** Whether a clocked game has begun, with a move or with the tick that a start button sends. */
export const hasBegun = ({ context: { record } }: AnyGameSnapshot): boolean =>
  record.moves.length > 0 || record.ticks > 0;

/** Whether a clocked game's time counts: from the beginning, until a pause or the end. */
export const isRunning = (snapshot: AnyGameSnapshot): boolean =>
  hasBegun(snapshot) && ['idle', 'animating'].includes(topState(snapshot));

/** Marks the game as assisted, and sends nothing to one that is marked already. */
export function assist(actor: GameActor): void {
  if (!actor.getSnapshot().context.record.assisted) actor.send({ type: 'assist' });
}
