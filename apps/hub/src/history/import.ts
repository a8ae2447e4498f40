import type { GameRecord } from '@games/core';
import { getItem, isStoredUnder, savedRecords, setItem } from '@games/react/storage';
import { digest } from '../digest.ts';
import { loadAddedGames, type KnownGame } from '../game-list.ts';
import { historyKeys, STORAGE_KEY, type HistoryEntry } from '../keys.ts';
import type { StoredValues } from '../links/files.ts';
import { mergeIntoStorage } from '../merge.ts';
import { reloadSettings } from '../settings/settings.ts';
import { t } from '../translate.ts';
import { addEntries, inBatches } from './add-entries.ts';
import { createEntry, dealOf } from './create-entry.ts';
import { announceChange, causeOf } from './database.ts';
import { isFinished } from './entries.ts';
import type { Imported } from './import-report.ts';
import { moveWaitingGames, readEntry } from './waiting.ts';

const PREFIX = `${STORAGE_KEY}:`;

/**
 * Merges an export into storage, a batch at a time. Nothing here is lost, and one that is cut off
 * can be run again.
 *
 * @param onProgress Gets the share that is done, from 0 to 1.
 */
export async function importValues(
  values: StoredValues,
  onProgress: (share: number) => void = () => undefined,
): Promise<Imported> {
  const result: Imported = {
    added: [],
    known: 0,
    setAside: [],
    textsSetAside: 0,
    merged: [],
    unreadable: 0,
    problems: new Set(),
  };
  const paths = Object.keys(values).filter((path) => isStoredUnder(STORAGE_KEY, path));
  const names = historyKeys.ids(paths);
  const historyPaths = new Set(names.map((name) => historyKeys.at(name).path));
  let done = 0;
  const advance = (count: number): void => {
    onProgress((done += count) / paths.length);
  };

  // The old history may be what fills localStorage.
  await moveWaitingGames().catch(() => undefined);
  const addedGames = await loadAddedGames();
  setHiddenDraftsAside(values, result);
  const displaced: GameRecord[] = [];
  for (const batch of inBatches(paths.filter((path) => !historyPaths.has(path)))) {
    displaced.push(...mergeValues(batch, values, addedGames, result));
    advance(batch.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  reloadSettings();

  const isSaved = savedGames();
  try {
    for (const batch of inBatches(names)) {
      const entries = await readEntries(batch, values, result);
      const added = await addEntries(
        entries.filter((entry) => !isSaved(entry)),
        'restore',
      );
      result.added.push(...added);
      result.known += entries.length - added.length;
      advance(batch.length);
    }
    for (const record of displaced) {
      const entry = await createEntry(record, Date.now()).catch((error: unknown) => {
        result.problems.add(
          t('A saved game was left out: {cause}', { cause: (error as Error).message }),
        );
      });
      if (!entry || isSaved(entry)) continue;
      const added = await addEntries([entry], isFinished(entry) ? 'skip' : 'restore');
      (isFinished(entry) ? result.added : result.setAside).push(...added);
    }
  } catch (error) {
    result.problems.add(
      t(
        'The rest of its games were left out, since the history could not be written. {cause} Keep the file, and import it again later.',
        { cause: causeOf(error) },
      ),
    );
  }
  announceChange();
  return result;
}

/** Merges what belongs in localStorage, and returns the saves that found no place there. */
function mergeValues(
  paths: string[],
  values: StoredValues,
  addedGames: KnownGame[],
  result: Imported,
): GameRecord[] {
  return paths.flatMap((path) => {
    const text = values[path] ?? '';
    const data = path.startsWith(PREFIX) ? parseObject(text) : undefined;
    if (!data) {
      copyUnreadable(path, text, result);
      return [];
    }
    const name = path.slice(PREFIX.length);
    const before = parseObject(getItem(path));
    const { displaced, problems } = mergeIntoStorage({ [name]: data }, addedGames);
    for (const problem of problems) result.problems.add(problem);
    const after = parseObject(getItem(path));
    if (after) result.merged.push({ name, before, after, theirs: problems[0] ? after : data });
    return displaced;
  });
}

/**
 * Release 0.1.0 stored the sandbox's texts by their rules, and the editor shows the first that has
 * the rules in play. A text of the file's that one here would hide is listed as earlier work.
 */
function setHiddenDraftsAside(values: StoredValues, result: Imported): void {
  const path = `${PREFIX}emojinos:drafts`;
  const [ours = [], theirs = []] = [getItem(path), values[path] ?? null].map((text) => {
    const drafts = parseObject(text)?.drafts;
    return Array.isArray(drafts)
      ? drafts.map((each) => Object(each) as Record<string, unknown>)
      : [];
  });
  const works = theirs
    .filter(({ rules }) => ours.some((own) => own.rules === rules))
    .filter(({ text }) => typeof text === 'string' && !ours.some((own) => own.text === text))
    .map(({ text }) => ({ at: Date.now(), text }));
  if (works.length === 0) return;
  const { problems } = mergeIntoStorage({ 'emojinos:earlier-work': { format: 1, works } });
  for (const problem of problems) result.problems.add(problem);
  if (problems.length === 0) result.textsSetAside = works.length;
}

async function readEntries(
  names: string[],
  values: StoredValues,
  result: Imported,
): Promise<HistoryEntry[]> {
  const entries = names.map(async (name) => {
    const { path } = historyKeys.at(name);
    const entry = await readEntry(name, values[path] ?? '');
    if (!entry) copyUnreadable(path, values[path] ?? '', result);
    return entry ?? [];
  });
  return (await Promise.all(entries)).flat();
}

/** Returns a test for an unfinished entry whose game is in play here, as far along or further. */
function savedGames(): (entry: HistoryEntry) => boolean {
  const byDeal = new Map<string, GameRecord[]>();
  for (const record of savedRecords(STORAGE_KEY)) {
    byDeal.set(dealOf(record), [...(byDeal.get(dealOf(record)) ?? []), record]);
  }
  return (entry) =>
    !isFinished(entry) &&
    (byDeal.get(entry.deal) ?? []).some(
      ({ game, moves, ticks }) =>
        game === entry.game &&
        ticks >= entry.ticks &&
        digest(moves.slice(0, entry.moves)) === entry.story,
    );
}

function parseObject(text: string | null): Record<string, unknown> | undefined {
  try {
    return text === null ? undefined : { ...(JSON.parse(text) as object) };
  } catch {
    return undefined;
  }
}

/** Copies a value as it is, if its key is free: a later release may be able to read it. */
function copyUnreadable(path: string, text: string, result: Imported): void {
  const stored = getItem(path);
  if (stored === text) return;
  if (stored === null && setItem(path, text)) result.unreadable++;
  else result.problems.add(t('Some damaged or newer values were left out, for want of room.'));
}
