// A browser may delete a site's storage, as Safari does after a week away, unless it is persistent.
import { getAskedToPersistAt, setAskedToPersistAt } from './database.ts';

const ASK_EVERY = 30 * 24 * 60 * 60 * 1000;

// A page that is served over plain HTTP has no `navigator.storage`.
export const isPersisted = async (): Promise<boolean> =>
  isSecureContext && navigator.storage.persisted();

export const askToPersist = async (): Promise<boolean> =>
  isSecureContext && navigator.storage.persist();

/** Firefox prompts the player, so call it when there is something to keep and no game is running. */
export function askToPersistIfDue(): void {
  async function ask(): Promise<void> {
    const askedAt = (await getAskedToPersistAt()) ?? -Infinity;
    if (Date.now() - askedAt < ASK_EVERY || (await isPersisted())) return;
    await setAskedToPersistAt(Date.now());
    await askToPersist();
  }
  ask().catch(() => undefined);
}
