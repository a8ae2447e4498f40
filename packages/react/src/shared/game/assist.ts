import type { GameActor } from '@games/core/kit';

/** Marks the game as assisted, and sends nothing to one that is marked already. */
export function assist(actor: GameActor): void {
  if (!actor.getSnapshot().context.record.assisted) actor.send({ type: 'assist' });
}
