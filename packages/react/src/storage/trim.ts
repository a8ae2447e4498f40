// Limits what would otherwise grow with every seed and every fault. docs/storage.md has the limits.
import { isStoredUnder, parseKey } from './parse-key.ts';
import { hasWork, isEdited, isOver, listSaves, type KnownGame } from './saves.ts';
import { saveKeepers } from './versioned.ts';
import { copies, getItem, keysBeside, removeItem } from './web-storage.ts';

/** Of the unfinished saves, and again of those that are finished or unplayed. */
export const MAX_SAVES = 100;
/** An app's own `storage` is sent all of them at each write. */
const MAX_SAVES_IN_COPY = 10;
export const MAX_BACKUPS = 20;

/** @param openSeed The game on screen stays, however long ago it was saved. */
export async function trimStored(
  storageKey: string,
  game: KnownGame,
  openSeed: string,
): Promise<void> {
  trimBackups(storageKey);

  const keep = saveKeepers.get(storageKey);
  // With nowhere else to put them, an app's own configs and the player's boards stay.
  const saves = listSaves(storageKey, [game]).filter((save) =>
    keep ? save.isSeeded || save.config : save.isSeeded && !isEdited(save),
  );
  const unfinished = new Set(saves.filter((save) => hasWork(save.record) && !isOver(save)));
  const others = saves.filter((save) => !unfinished.has(save));
  const most = copies.has(storageKey) ? MAX_SAVES_IN_COPY : MAX_SAVES;
  for (const save of [...others.slice(most), ...[...unfinished].slice(most)]) {
    const { record, savedAt, path, text } = save;
    if (record.seed === openSeed) continue;
    if (keep && hasWork(record) && !(await keep(record, savedAt).catch(() => false))) continue;
    // Another tab may have played on meanwhile.
    if (getItem(path) === text) removeItem(path);
  }
}

/** Beyond the limit, only the latest copy of each list stays: it may hold years of progress. */
function trimBackups(storageKey: string): void {
  const backups = keysBeside(storageKey)
    .filter((path) => isStoredUnder(storageKey, path))
    .flatMap((path) => {
      const [, time, original] = /^damaged:(\d+):(.*)$/s.exec(path) ?? [];
      return original === undefined ? [] : { path, original, time: Number(time) };
    })
    .sort((a, b) => b.time - a.time);

  const seen = new Set<string>();
  for (const [index, { path, original }] of backups.entries()) {
    const isSpare = seen.has(original) || parseKey(storageKey, original)?.type === 'save';
    seen.add(original);
    if (index >= MAX_BACKUPS && isSpare) removeItem(path);
  }
}
