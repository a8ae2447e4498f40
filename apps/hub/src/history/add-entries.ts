// Each game is in the history once, however often it is undone, reopened, played on or imported.
import { digest } from '../digest.ts';
import type { HistoryEntry } from '../keys.ts';
import { unpackRecord } from '../links/packed-record.ts';
import { commit, gameKey, getRelated, getReplay } from './database.ts';
import { accuracyOf, entryName, isFinished, REVIEW_VERSION } from './entries.ts';

/** Few enough that the page goes on answering between two batches. */
export const BATCH_SIZE = 200;

export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += BATCH_SIZE) {
    yield items.slice(from, from + BATCH_SIZE);
  }
}

/**
 * Stores entries in one transaction, and returns those that are new to the history.
 *
 * @param deleted What becomes of a game that the player has deleted.
 */
export async function addEntries(
  entries: HistoryEntry[],
  deleted: 'restore' | 'skip',
): Promise<HistoryEntry[]> {
  const related = await getRelated(entries);
  const dealOf = ({ game, deal }: HistoryEntry): string => `${game}:${deal}`;
  const tries = new Map<string, Set<HistoryEntry>>();
  function triesAt(entry: HistoryEntry): Set<HistoryEntry> {
    const found = tries.get(dealOf(entry)) ?? new Set();
    tries.set(dealOf(entry), found);
    return found;
  }
  for (const entry of related.entries) triesAt(entry).add(entry);

  const added: HistoryEntry[] = [];
  for (const entry of entries) {
    if (deleted === 'skip' && related.deleted.has(gameKey(entry))) continue;
    if (await join(triesAt(entry), entry)) added.push(entry);
  }

  const before = new Set(related.entries);
  const after = [...tries.values()].flatMap((each) => [...each]);
  const names = new Set(after.map(entryName));
  const put = after.filter((entry) => !before.has(entry));
  const remove = related.entries.filter((entry) => !names.has(entryName(entry)));
  if (put.length + remove.length === 0) return [];
  // Unpacking a replay would end a transaction, so another tab may have written meanwhile.
  const isWritten = await commit({ put, remove, revision: related.revision });
  return isWritten ? added : addEntries(entries, deleted);
}

/** Adds an entry to the other tries at its config and seed. Returns whether it is a new game. */
async function join(tries: Set<HistoryEntry>, entry: HistoryEntry): Promise<boolean> {
  function replace(old: HistoryEntry, next: HistoryEntry): false {
    tries.delete(old);
    tries.add(next);
    return false;
  }

  for (const other of tries) {
    if (other.story === entry.story && other.ticks === entry.ticks) {
      return replace(other, withReviewOf(mergeCopies(other, entry), [other, entry]));
    }
    if (mayReplace(other, entry) && (await continues(other, entry))) {
      return replace(other, withResultOf(other, entry));
    }
  }

  let added = entry;
  for (const other of tries) {
    if (!mayReplace(entry, other) || !(await continues(entry, other))) continue;
    added = withResultOf(added, other);
    tries.delete(other);
  }
  tries.add(added);
  return true;
}

/** A result gives way only to a later end of the same game, with no more help. */
function mayReplace(later: HistoryEntry, earlier: HistoryEntry): boolean {
  if (later.moves < earlier.moves || later.ticks < earlier.ticks) return false;
  if (!isFinished(earlier)) return true;
  return earlier.canPlayOn === true && isFinished(later) && (earlier.assisted || !later.assisted);
}

async function continues(later: HistoryEntry, earlier: HistoryEntry): Promise<boolean> {
  const packed = later.replay ?? (await getReplay(entryName(later)));
  const record = await unpackRecord(packed ?? '').catch(() => undefined);
  return record !== undefined && digest(record.moves.slice(0, earlier.moves)) === earlier.story;
}

/** A game stays a win, and stays a daily challenge. Returns `entry` itself if nothing changes. */
function withResultOf(
  entry: HistoryEntry,
  { status, daily, calendar, mode, par, result }: HistoryEntry,
): HistoryEntry {
  const won = status === 'won' && entry.status === 'lost' && { status };
  const day = daily !== undefined &&
    entry.daily === undefined && {
      daily,
      calendar,
      ...(par !== undefined && { mode, par, result }),
    };
  return won || day ? { ...entry, ...won, ...day } : entry;
}

/** Of two entries of the same moves, the known one stays, unless it had help after the other ended. */
function mergeCopies(known: HistoryEntry, entry: HistoryEntry): HistoryEntry {
  if (known.assisted && !entry.assisted && entry.at < known.at && entry.replay) {
    return withResultOf(entry, known);
  }
  // A puzzle that was solved with an undo is often solved again by the same moves.
  if (entry.medal && !known.medal) return entry;
  const lacksReplay = !known.hasReplay && !known.replay && known.assisted === entry.assisted;
  const { replay } = entry;
  return withResultOf(lacksReplay && replay ? { ...known, replay } : known, entry);
}

/** A newer release's review outranks the expert's, and that the bot's. */
function rankOf(entry: HistoryEntry): number {
  const { version = 0, judge } = { ...entry.review };
  if (version > REVIEW_VERSION) return version + 2;
  return accuracyOf(entry) === undefined ? 0 : judge === 'expert' ? 2 : 1;
}

/** Gives a game the best review of its two copies, and of equals the one that was added. */
function withReviewOf(
  merged: HistoryEntry,
  [known, added]: [HistoryEntry, HistoryEntry],
): HistoryEntry {
  const { review } = rankOf(added) >= Math.max(1, rankOf(known)) ? added : known;
  const isSame = JSON.stringify(review) === JSON.stringify(merged.review);
  return isSame || !review ? merged : { ...merged, review };
}
