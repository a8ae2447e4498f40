import { replay, type GameInput } from '@games/core';
import { presentOf } from '@games/core/kit';
import { continues } from '../storage/continues.ts';
import { seedKey, waitingKey } from '../storage/keys.ts';
import { packSave, type Save } from '../storage/save.ts';
import { storedValue } from '../storage/stored-value.ts';
import { requireSession, type Session } from './session.ts';

/** The waiting games of each session, by name, for where storage does not hold them. */
const inMemory = new WeakMap<Session, Map<string, GameInput>>();

/**
 * Goes to another size, difficulty or level. The game in play waits until the player comes back to
 * its own, and the one that waited there resumes. Choosing the present one again is a `restart`.
 *
 * @param choice The fields of a config that tell the games apart. One that a game lacks is `undefined`.
 * @param config Starts a game if none waits.
 */
export function switchGame(
  actor: object,
  choice: Record<string, string | number | undefined>,
  config: object = choice,
): void {
  const session = requireSession(actor);
  // A game that is gone saves nothing, so the one that waits must stay where it is.
  const { hasGame } = session.dealing.getState();
  if (hasGame && session.sessionActor.getSnapshot().matches('unmounted')) return;
  const nameOf = (of: unknown): string =>
    Object.keys(choice)
      .flatMap((field) => {
        const value = (of as typeof choice)[field];
        return value === undefined ? [] : `${field}=${value}`;
      })
      .join();
  const from = nameOf(session.actor.getSnapshot().context.record.config);
  const to = nameOf(choice);
  if (from === to) {
    session.start({ type: 'restart', config });
    return;
  }

  const memory = inMemory.get(session) ?? new Map<string, GameInput>();
  inMemory.set(session, memory);
  // Taken first, which frees its room in a full storage.
  const waiting = take(session, to) ?? memory.get(to);
  memory.delete(to);
  session.start({ type: 'load', ...(waiting ?? { config }) }, () => {
    if (isUnfinished(session)) memory.set(from, keep(session, from));
  });
}

/** A won game that can be played on counts, and so does one that `Undo` would bring back. */
function isUnfinished({ rules, actor }: Session): boolean {
  const { state, record, undone, abandoned } = presentOf(actor.getSnapshot().context);
  const hasMoves = record.moves.length + undone.length + (abandoned?.record.moves.length ?? 0) > 0;
  return hasMoves && (rules.status(state) === 'playing' || rules.moves(state).length > 0);
}

function take({ rules, saveKey, notices }: Session, name: string): GameInput | undefined {
  const stored = saveKey && storedValue(waitingKey(saveKey, name), notices.getState().notify);
  const input = stored?.read((save) => {
    // A game that the machine would reject must throw here, where it is not removed.
    replay(rules, save.record);
    return save.input;
  });
  stored?.remove();
  return input;
}

function keep({ rules, actor, saveKey, notices }: Session, name: string): GameInput {
  const { context } = actor.getSnapshot();
  const { record, undone, isEndUnassisted, abandoned } = presentOf(context);
  if (saveKey) {
    const { notify } = notices.getState();
    const stored = storedValue<Save, object>(waitingKey(saveKey, name), notify);
    // Another tab or an import may have left a game here. A further copy of this one stays, and
    // any other game moves under its seed.
    const other = stored.peek()?.record;
    const hasMore = other !== undefined && !continues(record, other);
    const isFurther = hasMore && continues(other, record);
    if (hasMore && !isFurther) stored.copyTo(storedValue(seedKey(saveKey, other.seed), notify));
    if (!isFurther) stored.write(packSave(rules, context));
  }
  return { record, undone, isEndUnassisted, abandoned };
}
