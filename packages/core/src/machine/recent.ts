import { CHECKPOINT_EVERY } from './context.ts';

type Entry = [tick: number, move: unknown];

// The state that each of a record's latest moves was played in. One move can be costly, so an
// undo should replay none. This is no part of the context, which an inspector shows in full.
const states = new WeakMap<Entry, unknown>();

/** Notes the state that the move at `index` was played in, and forgets one from long before. */
export function remember(moves: readonly Entry[], index: number, state: unknown): void {
  const [entry, old] = [moves[index], moves[index - CHECKPOINT_EVERY]];
  if (entry) states.set(entry, state);
  if (old) states.delete(old);
}

export const recall = (entry: Entry): unknown => states.get(entry);
