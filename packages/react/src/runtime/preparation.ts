import type { GameEvent } from '@games/core';
import { aboutGame, type GameActor } from '@games/core/kit';
import { fromCallback, type AnyStateMachine } from 'xstate';
import { requireSession, type Session } from './session.ts';

const ID = 'preparation';

/** Computes a slice of what an event takes. Returns whether it is ready to send, as nearly all are. */
export function prepare(actor: GameActor, event: GameEvent): boolean {
  const about = aboutGame(actor.logic as AnyStateMachine);
  return about?.prepare?.(actor.getSnapshot().context, event) ?? true;
}

/** Sends the event, unless that needs more work than one slice. Returns whether it did. */
function trySending({ actor, play }: Session, event: GameEvent): boolean {
  if (!prepare(actor, event)) return false;
  if (event.type === 'move') play(event.move);
  else actor.send(event);
  return true;
}

/** Sends the events that it receives as each is ready, and gives up if anything else changes the game. */
const preparation = fromCallback<GameEvent, Session>(({ input: session, receive }) => {
  const { actor, clock, sessionActor } = session;
  const recordNow = () => actor.getSnapshot().context.record;
  let record = recordNow();
  let queue: GameEvent[] = [];
  // A move is meant for the board in view, so it calls off all that waits.
  receive((event) => {
    queue = event.type === 'move' || recordNow() !== record ? [event] : [...queue, event];
    record = recordNow();
  });

  function retry(): void {
    const [event] = queue;
    if (!event || recordNow() !== record) {
      sessionActor.send({ type: 'stop', id: ID });
      return;
    }
    if (trySending(session, event)) queue = queue.slice(1);
    record = recordNow();
    timer = clock.setTimeout(retry, 0);
  }
  let timer = clock.setTimeout(retry, 0);
  return () => {
    clock.clearTimeout(timer);
  };
});

/**
 * Sends a move, an undo or a redo to a game, nearly always at once. Where the rules must compute for
 * long, they do so in slices first, and the page answers meanwhile.
 */
export function sendWhenPrepared(actor: object, event: GameEvent): void {
  const session = requireSession(actor);
  const { sessionActor } = session;
  const running = () => sessionActor.getSnapshot().children[ID];
  if (!running()) {
    if (trySending(session, event)) return;
    sessionActor.send({ type: 'spawn', id: ID, logic: preparation, input: session });
  }
  running()?.send(event);
}
