// The steps that every packed form of a record shares: ticks become waits, and a move that repeats
// is listed once. Saves write the result as JSON, and the hub's links as bytes.
import type { GameRecord } from './record.ts';

type Moves = GameRecord['moves'];

/** A move, with the ticks since the move before it. */
type DelayedMove = [wait: number, move: unknown];

/**
 * Returns a dictionary with the first move of each kind, each move's index in it, and all the moves
 * with their waits.
 *
 * @param keyOf Moves with equal keys are of one kind.
 * @param startTick The tick that the first wait is counted from.
 */
export function packMoves(
  moves: Readonly<Moves>,
  keyOf: (move: DelayedMove) => string,
  startTick = 0,
): [kinds: DelayedMove[], order: number[], delayed: DelayedMove[]] {
  const delayed = moves.map(([tick, move], at): DelayedMove => [
    tick - (moves[at - 1]?.[0] ?? startTick),
    move,
  ]);
  const kinds: DelayedMove[] = [];
  const indexes = new Map<string, number>();
  const order = delayed.map((each) => {
    const key = keyOf(each);
    const index = indexes.get(key) ?? kinds.push(each) - 1;
    indexes.set(key, index);
    return index;
  });
  return [kinds, order, delayed];
}

/** Turns waits back into ticks. It checks nothing: `parseRecord` validates ticks and moves. */
export function unpackMoves(delayed: readonly (readonly unknown[])[]): Moves {
  let tick = 0;
  return delayed.map(([wait, move]) => [(tick += Number(wait)), move]);
}
