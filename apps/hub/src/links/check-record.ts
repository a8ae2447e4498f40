import { InputError, replay, type Rules } from '@games/core';
import { NewerFormatError } from '@games/core/kit';
import { newer } from './packing.ts';

/** Replays a record that came from outside. Its `InputError` speaks to a player before it names the field. */
export function checkRecord(rules: Rules, record: unknown): unknown {
  try {
    return replay(rules, record);
  } catch (error) {
    if (error instanceof NewerFormatError) throw newer();
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`It holds no game that can be played here. (${error.message})`);
  }
}
