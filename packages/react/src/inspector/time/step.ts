import { Random } from '@games/core/kit';
import { hasBegun } from '../../runtime/game-events.ts';
import type { Session } from '../../runtime/session.ts';
import { TICK } from '../../runtime/ticker.ts';
import { onMacrostep, targetsOf } from '../macrostep.ts';

export type StepUnit = 'transition' | 'tick' | 'move';

/** A step gives up after a minute's worth of ticks. */
const MAX_ADVANCES = 3600;

/** Advances a frozen game by one unit, or until `signal` aborts. */
export async function stepGame(
  session: Session,
  unit: StepUnit,
  signal: AbortSignal,
): Promise<void> {
  const { actor, rules } = session;
  if (unit === 'tick') {
    while (rules.tick && !signal.aborted && play(session, recordedMove(session)));
    if (!signal.aborted) tick(session);
    return;
  }

  const entered = new Set<string>();
  const unsubscribe = onMacrostep(actor, (step) => {
    for (const path of targetsOf(step)) entered.add(path);
  });
  // A bot's turn passes through `idle` and straight on, so the final state would not tell.
  const isMoveDone = rules.tick ? endOfClockedMove(session) : () => entered.has('idle');
  const isDone = unit === 'transition' ? () => entered.size > 0 : isMoveDone;
  for (let count = 0; count < MAX_ADVANCES; count++) {
    if (isDone() || signal.aborted || !advance(session)) break;
    // React renders in between, so that each phase's motion starts at its own time on the clock.
    await Promise.resolve();
  }
  unsubscribe();
}

const moveCount = ({ actor }: Session): number => actor.getSnapshot().context.record.moves.length;

/** Returns a test for the end of the move under way, or of the next if none is. */
function endOfClockedMove(session: Session): () => boolean {
  function isUnderWay(): boolean {
    const snapshot = session.actor.getSnapshot();
    const isBusy = snapshot.matches('animating') || snapshot.matches('paused');
    return isBusy && recordedMove(session) === undefined;
  }
  const last = moveCount(session) + (isUnderWay() ? 0 : 1);
  return () => moveCount(session) > last || (moveCount(session) === last && !isUnderWay());
}

/** Makes the smallest possible change to the game. Returns whether there was one. */
function advance(session: Session): boolean {
  const { actor, rules, clock, sessionActor } = session;
  const snapshot = actor.getSnapshot();
  if (snapshot.matches('paused')) {
    sessionActor.send({ type: 'resume' });
    return true;
  }
  if (play(session, recordedMove(session) ?? randomMove(session))) return true;

  const wait = rules.tick ? TICK : clock.untilNext();
  if (wait === undefined || snapshot.matches('game-over')) return false;
  clock.step(wait);
  return true;
}

function tick({ actor, rules, clock, sessionActor }: Session): void {
  if (rules.tick && actor.getSnapshot().matches('paused')) sessionActor.send({ type: 'resume' });
  // The ticker runs only once the game has begun.
  if (rules.tick && !hasBegun(actor.getSnapshot())) actor.send({ type: 'tick' });
  else clock.step(TICK);
}

/** In the past: the record's next move, if it is due. */
function recordedMove({ actor, rules }: Session): unknown {
  const snapshot = actor.getSnapshot();
  const { present, record } = snapshot.context;
  const [due, move] = present?.record.moves[record.moves.length] ?? [];
  const isBusy = !rules.tick && snapshot.matches('animating');
  return due === record.ticks && !isBusy ? move : undefined;
}

/** In the present: a legal move, if the game is waiting for the player. */
function randomMove({ actor, rules }: Session): unknown {
  const snapshot = actor.getSnapshot();
  const { present, record, state } = snapshot.context;
  if (present || snapshot.matches('animating')) return undefined;
  const moves = rules.moves(state);
  const random = Random.fromSeed(`${record.seed} ${record.moves.length}`);
  return moves.length > 0 ? moves[random.below(moves.length)] : undefined;
}

/** Returns whether there was a move, and it was played. */
function play(session: Session, move: unknown): boolean {
  const before = moveCount(session);
  if (move !== undefined) session.actor.send({ type: 'move', move });
  return moveCount(session) > before;
}
