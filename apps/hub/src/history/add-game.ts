import type { GameRecord, Rules } from '@games/core';
import { removeItem, writeValue } from '@games/react/storage';
import { dailyOf } from '../daily.ts';
import { digest, versionPart } from '../digest.ts';
import { getGame, type GameEntry } from '../game-list.ts';
import { historyKeys, type HistoryEntry } from '../keys.ts';
import { packRecord, unpackRecord } from '../links/packed-record.ts';
import { showToast } from '../ui/messages.tsx';
import { notifyStorageChange } from '../ui/use-storage.ts';
import { entryName, readHistory } from './entries.ts';
import { dropOldestReplay } from './quota.ts';

// One at a time, so that a game which is added twice is found to be a duplicate.
let queue: Promise<unknown> = Promise.resolve();

/** Adds a game that has just ended to the history. */
export function addGame(gameId: string, record: GameRecord, state: unknown): Promise<unknown> {
  const [game, at] = [getGame(gameId), Date.now()];
  const add = async (): Promise<boolean> =>
    addEntry(await createEntry({ game, rules: await game.loadRules(), record, state }, at));
  return (queue = queue.then(add, add).then(notifyStorageChange));
}

interface PlayedGame {
  game: GameEntry;
  rules: Rules;
  record: GameRecord;
  /** The state at the end of the record. */
  state: unknown;
}

export async function createEntry(
  { game, rules, record, state }: PlayedGame,
  at: number,
): Promise<HistoryEntry> {
  const { version, config, seed, moves, ticks, assisted = false } = record;
  const status = rules.status(state);
  const daily = status === 'playing' ? undefined : dailyOf(rules, record, at);
  return {
    game: game.id,
    at,
    deal: digest([config, seed, ...versionPart(version)]),
    story: digest(moves),
    mode: game.modeOf(config as never),
    highlight: game.highlightOf?.(state as never),
    best: game.best,
    score: rules.score(state),
    status,
    moves: moves.length,
    ticks,
    assisted,
    ...(daily && { daily, calendar: 'local' }),
    replay: await packRecord(record),
  };
}

/** Whether `later` is `earlier`, or was played on from it with no more help. */
async function continues(later: HistoryEntry, earlier: HistoryEntry): Promise<boolean> {
  const mayBe =
    later.moves >= earlier.moves &&
    later.ticks >= earlier.ticks &&
    (earlier.assisted || !later.assisted || later.story === earlier.story);
  if (!mayBe || later.moves === earlier.moves) return mayBe && later.story === earlier.story;
  const record = await unpackRecord(later.replay ?? '').catch(() => undefined);
  return digest(record?.moves.slice(0, earlier.moves) ?? null) === earlier.story;
}

/**
 * Stores an entry, in place of any that it was played on from. Returns whether it was added.
 *
 * @param history The current entries, if the caller has read them. The list is updated in place.
 */
export async function addEntry(
  entry: HistoryEntry,
  history = readHistory().entries,
): Promise<boolean> {
  const superseded: HistoryEntry[] = [];
  for (const other of history.filter((e) => e.game === entry.game && e.deal === entry.deal)) {
    if (await continues(other, entry)) {
      const canRestore = !other.replay && entryName(other) === entryName(entry);
      if (canRestore) write(entry);
      return false;
    }
    if (await continues(entry, other)) superseded.push(other);
  }

  const { daily, calendar } = [entry, ...superseded].find((each) => each.daily) ?? entry;
  const added = { ...entry, daily, calendar };
  if (!write(added)) return false;
  history.push(added);
  for (const old of superseded) {
    if (entryName(old) !== entryName(added)) removeItem(historyKeys.at(entryName(old)).path);
    history.splice(history.indexOf(old), 1);
  }
  return true;
}

/** In full storage, only older replays are dropped for a replay, but any is dropped for a score. */
function write(entry: HistoryEntry): boolean {
  const name = entryName(entry);
  const key = historyKeys.at(name);
  const before = entry.status === 'playing' ? undefined : name;
  if (writeValue(key, entry, () => dropOldestReplay(before))) return true;
  const isListed = writeValue(key, { ...entry, replay: undefined }, dropOldestReplay);
  showToast(
    isListed
      ? 'Storage is full, so a game is in your history without its replay.'
      : 'Storage is full or switched off, so a game could not be added to your history.',
  );
  return isListed;
}
