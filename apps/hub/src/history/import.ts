import { replay } from '@games/core';
import { mergeStored } from '@games/react/storage';
import { getGame } from '../game-list.ts';
import { HISTORY_PREFIX, isOurs, STORAGE_KEY } from '../keys.ts';
import type { StoredValues } from '../links/files.ts';
import { reloadSettings } from '../settings/settings.ts';
import { addEntry, createEntry } from './add-game.ts';
import { parseEntry, readHistory, type HistoryEntry } from './entries.ts';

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
  const { games, entries, unreadable } = classify(values);
  // Scores and progress come first, before storage can fill up.
  const { displaced, problems } = mergeStored(STORAGE_KEY, games);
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

function classify(values: StoredValues): {
  games: Record<string, unknown>;
  entries: HistoryEntry[];
  unreadable: StoredValues;
} {
  const [games, entries, unreadable] = [
    new Map<string, unknown>(),
    [] as HistoryEntry[],
    {} as StoredValues,
  ];
  for (const [key, text] of Object.entries(values)) {
    if (!isOurs(key)) continue;
    const data = key.startsWith(PREFIX) ? parseObject(text) : undefined;
    const entry = key.startsWith(HISTORY_PREFIX) ? parseEntry(data) : undefined;
    if (entry) entries.push(entry);
    else if (data && !key.startsWith(HISTORY_PREFIX)) games.set(key.slice(PREFIX.length), data);
    else unreadable[key] = text;
  }
  return { games: Object.fromEntries(games), entries, unreadable };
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
  try {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
    return localStorage.getItem(key) === text;
  } catch {
    return false;
  }
}
