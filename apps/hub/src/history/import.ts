import { replay, type Rules } from '@games/core';
import { getItem, isStoredUnder, mergeStored, setItem } from '@games/react/storage';
import { games, getGame } from '../game-list.ts';
import { historyKeys, STORAGE_KEY, type HistoryEntry } from '../keys.ts';
import type { StoredValues } from '../links/files.ts';
import { reloadSettings } from '../settings/settings.ts';
import { addEntry, createEntry } from './add-game.ts';
import { readEntry, readHistory } from './entries.ts';

const PREFIX = `${STORAGE_KEY}:`;

export interface ImportResult {
  /** How many games are new to the history. */
  added: number;
  /** The game and mode of each unfinished one, whose save key was already in use. */
  unfinished: string[];
  problems: string[];
}

/** Merges an export into storage. Nothing is lost, except old replays if storage fills up. */
export async function importValues(values: StoredValues): Promise<ImportResult> {
  const { mergeable, entries, unreadable } = classify(values);
  // Scores and progress come first, before storage can fill up.
  const { displaced, problems } = mergeStored(STORAGE_KEY, mergeable, await loadAddedRules());
  reloadSettings();

  const history = readHistory().entries;
  const unfinished: string[] = [];
  let added = 0;
  // The latest first, so that the oldest are the ones to lose their replays.
  for (const entry of entries.sort((a, b) => b.at - a.at)) {
    if (await addEntry(entry, history)) added++;
  }
  for (const record of displaced) {
    try {
      const game = getGame(record.game);
      const rules = await game.loadRules();
      const entry = await createEntry(
        { game, rules, record, state: replay(rules, record) },
        Date.now(),
      );
      if (!(await addEntry(entry, history))) continue;
      added++;
      if (entry.status === 'playing') unfinished.push(`${game.name} (${entry.mode})`);
    } catch (error) {
      problems.push(`A saved game was left out: ${(error as Error).message}`);
    }
  }
  const notCopied = Object.entries(unreadable).filter(([key, text]) => !copyIfAbsent(key, text));
  if (notCopied.length > 0) problems.push('Some damaged or newer values could not be copied.');
  return { added, unfinished, problems };
}

/** `mergeStored` knows the versions of the built-in games' rules, but not of any other's. */
async function loadAddedRules(): Promise<Rules[]> {
  const added = games.filter(({ id, module }) => module !== `@games/react/${id}`);
  const results = await Promise.allSettled(added.map((game) => game.loadRules()));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

function classify(values: StoredValues): {
  mergeable: Record<string, unknown>;
  entries: HistoryEntry[];
  unreadable: StoredValues;
} {
  const mergeable = new Map<string, unknown>();
  const entries: HistoryEntry[] = [];
  const unreadable: StoredValues = {};
  for (const [path, text] of Object.entries(values)) {
    if (!isStoredUnder(STORAGE_KEY, path)) continue;
    const [name] = historyKeys.ids([path]);
    const entry = name === undefined ? undefined : readEntry(name, text);
    const data = name === undefined && path.startsWith(PREFIX) ? parseObject(text) : undefined;
    if (entry) entries.push(entry);
    else if (data) mergeable.set(path.slice(PREFIX.length), data);
    else unreadable[path] = text;
  }
  return { mergeable: Object.fromEntries(mergeable), entries, unreadable };
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return undefined;
  }
}

/** Copies an unreadable value as it is, if its key is free. Returns whether it is now stored. */
function copyIfAbsent(key: string, text: string): boolean {
  const stored = getItem(key);
  return stored === null ? setItem(key, text) : stored === text;
}
