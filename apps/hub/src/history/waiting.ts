// Two kinds of game wait in localStorage for the database: the entries of release 0.1.0, which an
// old tab may still be writing, and games that ended as their page closed. A key is removed only
// once its game is on the disk, and adding a game twice is harmless, so any tab may stop at any time.
import type { GameRecord } from '@games/core';
import { readInteger } from '@games/core/kit';
import { getItem, readValue, removeItem, type Key } from '@games/react/storage';
import { updateSummary } from '../daily/days.ts';
import { endedKeys, historyKeys, type EndedGame, type HistoryEntry } from '../keys.ts';
import { moveKindsIn } from '../links/packed-record.ts';
import { t } from '../translate.ts';
import { showToast } from '../ui/messages.tsx';
import { addEntries, inBatches } from './add-entries.ts';
import { createEntry } from './create-entry.ts';
import { announceChange, causeOf } from './database.ts';
import { isEntry } from './entries.ts';
import { askToPersistIfDue } from './persistence.ts';

let queue: Promise<unknown> = Promise.resolve();

/** One task at a time, so that games are added in the order that they ended. */
function enqueue(task: () => Promise<void>): Promise<void> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Moves them to the database. What is damaged or from a newer release stays where it is. */
export const moveWaitingGames = (): Promise<void> =>
  enqueue(async () => {
    const moved = [...(await moveOldEntries()), ...(await moveEndedGames())];
    if (moved.some(({ daily }) => daily)) await updateSummary();
    if (moved.length > 0) announceChange();
  });

/** @param note Where a game that has just ended waits. One with none was opened already over, or left. */
export const addGame = (
  { record, at }: EndedGame,
  state: unknown,
  note?: Key<EndedGame>,
): Promise<void> =>
  enqueue(async () => {
    const entry = await createEntry(record, at, state);
    try {
      await addEntries([entry], note ? 'restore' : 'skip');
    } catch (error) {
      showToast(t('This game is not in your history yet. {cause}', { cause: causeOf(error) }));
      return;
    }
    if (entry.daily) await updateSummary();
    if (note) {
      removeItem(note.path);
      askToPersistIfDue();
    }
    announceChange();
  });

/** Takes a save that is about to be removed for its age. */
export async function keepSave(record: GameRecord, savedAt: number): Promise<boolean> {
  const [added] = await addEntries([await createEntry(record, savedAt)], 'skip');
  if (added?.daily) await updateSummary();
  announceChange();
  return true;
}

/** How many of the waiting games are still in localStorage. */
export const countWaiting = (): number => historyKeys.ids().length + endedKeys.ids().length;

async function moveOldEntries(): Promise<HistoryEntry[]> {
  const moved: HistoryEntry[] = [];
  for (const names of inBatches(historyKeys.ids())) {
    const found = await Promise.all(
      names.map(async (name) => {
        const { path } = historyKeys.at(name);
        const text = getItem(path);
        return { path, text, entry: text === null ? undefined : await readEntry(name, text) };
      }),
    );
    const entries = found.flatMap(({ entry }) => entry ?? []);
    if (entries.length > 0) await addEntries(entries, 'skip');
    for (const { path, text, entry } of found) {
      if (entry && getItem(path) === text) removeItem(path);
    }
    moved.push(...entries);
  }
  return moved;
}

async function moveEndedGames(): Promise<HistoryEntry[]> {
  const moved: HistoryEntry[] = [];
  for (const id of endedKeys.ids()) {
    const entry = await readEnded(id).catch(() => undefined);
    if (!entry) continue;
    await addEntries([entry], 'restore');
    removeItem(endedKeys.at(id).path);
    moved.push(entry);
  }
  return moved;
}

async function readEnded(id: string): Promise<HistoryEntry | undefined> {
  const { value } = readValue(endedKeys.at(id));
  return value && createEntry(value.record, readInteger('at', value.at, 0, 8.64e15));
}

/** Reads an entry of localStorage or of an export. `undefined` if it is damaged or newer. */
export async function readEntry(name: string, text: string): Promise<HistoryEntry | undefined> {
  const entry = readValue(historyKeys.at(name), text).value;
  if (!isEntry(entry)) return undefined;
  if (entry.canPlayOn !== undefined || entry.game !== '2048') return entry;
  // Release 0.1.0 stored no `canPlayOn`, and stored a win that was played on to its end as lost.
  const isWinPlayedOn = entry.status === 'lost' && (await wasPlayedOn(entry));
  return { ...entry, canPlayOn: entry.status === 'won', ...(isWinPlayedOn && { status: 'won' }) };
}

async function wasPlayedOn({ replay = '', mode, highlight = '' }: HistoryEntry): Promise<boolean> {
  const kinds = await moveKindsIn(replay).catch(() => undefined);
  if (kinds) return kinds.includes('continue');
  const tile = Number(highlight.replace('tile ', ''));
  return mode !== 'Custom' && tile >= (mode === '3×3' ? 256 : 2048);
}
