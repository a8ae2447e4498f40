import type { GameContext } from '@games/core';
import type { ShelvedGame } from '@games/core/kit';

const MOST_EDITS = 50;

/** The games on either side of the sandbox's edits, the nearest last. Saves do not hold them. */
export interface Edits {
  past: ShelvedGame[];
  future: ShelvedGame[];
}

type Context = Pick<GameContext, 'record' | 'undone'> & { edits: Edits };

/** The game that undo or redo would go to. Those of a game that was left do not count. */
export function across({ edits, record }: Context, side: keyof Edits): ShelvedGame | undefined {
  const game = edits[side].at(-1);
  return game?.record.seed === record.seed ? game : undefined;
}

/** @param amends The edit joins the one before, as the cells of one brush stroke do. */
export function afterEdit(context: Context, amends = false): Edits {
  const { edits, record, undone } = context;
  const joins = amends && record.moves.length === 0 && across(context, 'past');
  const past = joins ? edits.past : [...edits.past, { record, undone }].slice(-MOST_EDITS);
  return { past, future: [] };
}

export function afterCrossing({ edits, record, undone }: Context, side: keyof Edits): Edits {
  const [rest, left] = [edits[side].slice(0, -1), { record, undone }];
  return side === 'past'
    ? { past: rest, future: [...edits.future, left] }
    : { past: [...edits.past, left], future: rest };
}
