import type { GameEvent } from '@games/core';
import { aboutGame, type GameActor } from '@games/core/kit';
import { fromCallback, type AnyStateMachine, type EventObject } from 'xstate';
import { requireSession, type Session } from './session.ts';

const ID = 'preparation';

interface PreparationInput {
  session: Session;
  event: GameEvent;
}

/** Computes a slice of what an event takes. Returns whether it is ready to send, as nearly all are. */
export function prepare(actor: GameActor, event: GameEvent): boolean {
  const about = aboutGame((actor as GameActor & { logic: AnyStateMachine }).logic);
  return about?.prepare?.(actor.getSnapshot().context, event) ?? true;
}

/** Sends the event, unless that needs more work than one slice. Returns whether it did. */
function trySending({ session: { actor, play }, event }: PreparationInput): boolean {
  if (!prepare(actor, event)) return false;
  if (event.type === 'move') play(event.move);
  else actor.send(event);
  return true;
}

/** Tries again after each slice, and gives up if the game changes meanwhile. */
const preparation = fromCallback<EventObject, PreparationInput>(({ input }) => {
  const { actor, clock, sessionActor } = input.session;
  const { record } = actor.getSnapshot().context;
  function retry(): void {
    const isCurrent = actor.getSnapshot().context.record === record;
    if (isCurrent && !trySending(input)) timer = clock.setTimeout(retry, 0);
    else sessionActor.send({ type: 'stop', id: ID });
  }
  let timer = clock.setTimeout(retry, 0);
  return () => {
    clock.clearTimeout(timer);
  };
});

/**
 * Sends a move, an undo or a redo to a game, nearly always at once. Where the rules must compute for
 * long, they do so in slices first, and the page answers meanwhile. A later event takes its place.
 */
export function sendWhenPrepared(actor: object, event: GameEvent): void {
  const input = { session: requireSession(actor), event };
  const { sessionActor } = input.session;
  if (ID in sessionActor.getSnapshot().children) sessionActor.send({ type: 'stop', id: ID });
  if (!trySending(input)) sessionActor.send({ type: 'spawn', id: ID, logic: preparation, input });
}
