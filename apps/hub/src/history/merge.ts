import { replay } from '@games/core';
import { mergeStored } from '@games/react/storage';
import { gameOf } from '../games/list.ts';
import { HISTORY_PREFIX, isOurs, STORAGE_KEY } from '../keys.ts';
import type { Values } from '../links/files.ts';
import { rereadSettings } from '../settings/settings.ts';
import { enter, entryOf } from './enter.ts';
import { parseEntry, readHistory, type Entry } from './entries.ts';

const PREFIX = `${STORAGE_KEY}:`;

export interface Imported {
  /** How many games are new to the history. */
  added: number;
  /** The game and mode of each of those that is in play, and whose place was taken. */
  unfinished: string[];
  problems: string[];
}

/** Joins an export to what is stored here. Nothing here is lost, but replays may give way. */
export async function merge(values: Values): Promise<Imported> {
  const { games, entries, unreadable } = sort(values);
  // Scores and progress come first, while there is room.
  const { displaced, problems } = mergeStored(STORAGE_KEY, games);
  rereadSettings();

  const history = readHistory().entries;
  const unfinished: string[] = [];
  let added = 0;
  // The latest first, which are the last to give way.
  for (const entry of entries.sort((a, b) => b.at - a.at)) {
    if (await enter(entry, history)) added++;
  }
  for (const record of displaced) {
    try {
      const game = gameOf(record.game);
      const rules = await game.loadRules();
      const entry = await entryOf(
        { game, rules, record, state: replay(rules, record) },
        Date.now(),
      );
      if (!(await enter(entry, history))) continue;
      added++;
      if (entry.status === 'playing') unfinished.push(`${game.name} (${entry.mode})`);
    } catch (error) {
      problems.push(`A saved game was left out: ${(error as Error).message}`);
    }
  }
  const keptAside = Object.entries(unreadable).filter(([key, text]) => !keepAside(key, text));
  if (keptAside.length > 0) problems.push('Some damaged or newer values could not be copied.');
  return { added, unfinished, problems };
}

function sort(values: Values): {
  games: Record<string, unknown>;
  entries: Entry[];
  unreadable: Values;
} {
  const [games, entries, unreadable] = [new Map<string, unknown>(), [] as Entry[], {} as Values];
  for (const [key, text] of Object.entries(values)) {
    if (!isOurs(key)) continue;
    const data = key.startsWith(PREFIX) ? objectIn(text) : undefined;
    const entry = key.startsWith(HISTORY_PREFIX) ? parseEntry(data) : undefined;
    if (entry) entries.push(entry);
    else if (data && !key.startsWith(HISTORY_PREFIX)) games.set(key.slice(PREFIX.length), data);
    else unreadable[key] = text;
  }
  return { games: Object.fromEntries(games), entries, unreadable };
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return undefined;
  }
}

/** What cannot be read is copied as it is, if its place is free. It says whether it is there now. */
function keepAside(key: string, text: string): boolean {
  try {
    if (localStorage.getItem(key) === null) localStorage.setItem(key, text);
    return localStorage.getItem(key) === text;
  } catch {
    return false;
  }
}
