import type { GameRecord, Rules } from '@games/core';
import { dailyOf } from '../daily/daily.ts';
import { digest } from '../digest.ts';
import type { GameEntry } from '../games/entry.ts';
import { HISTORY_PREFIX } from '../keys.ts';
import { packRecord, unpackRecord } from '../links/packed-record.ts';
import { tell } from '../parts/toast.tsx';
import { nameOf, readHistory, type Entry } from './entries.ts';
import { storeAt } from './room.ts';

export interface Played {
  game: GameEntry;
  rules: Rules;
  record: GameRecord;
  /** Where the record ends. */
  state: unknown;
}

export async function entryOf({ game, rules, record, state }: Played, at: number): Promise<Entry> {
  const { config, seed, moves, ticks, assisted = false } = record;
  const status = rules.status(state);
  return {
    game: game.id,
    at,
    deal: digest([config, seed]),
    story: digest(moves),
    mode: game.modeOf(config as never),
    highlight: game.highlightOf?.(state as never),
    best: game.best,
    score: rules.score(state),
    status,
    moves: moves.length,
    ticks,
    assisted,
    daily: status === 'playing' ? undefined : dailyOf(rules, record, at),
    replay: await packRecord(record),
  };
}

/** Whether `later` is `earlier`, or was played on from it with no more help. */
async function continues(later: Entry, earlier: Entry): Promise<boolean> {
  const mayBe =
    later.moves >= earlier.moves &&
    later.ticks >= earlier.ticks &&
    (earlier.assisted || !later.assisted || later.story === earlier.story);
  if (!mayBe || later.moves === earlier.moves) return mayBe && later.story === earlier.story;
  const record = await unpackRecord(later.replay ?? '').catch(() => undefined);
  return digest(record?.moves.slice(0, earlier.moves) ?? null) === earlier.story;
}

/**
 * Adds a game to the history, in place of any that it was played on from. It says whether it did.
 *
 * @param history What is in the history, if that is at hand. It is kept up to date.
 */
export async function enter(entry: Entry, history = readHistory().entries): Promise<boolean> {
  const outdone: Entry[] = [];
  for (const other of history.filter((e) => e.game === entry.game && e.deal === entry.deal)) {
    if (await continues(other, entry)) {
      const canRestore = !other.replay && nameOf(other) === nameOf(entry);
      if (canRestore) write(entry);
      return false;
    }
    if (await continues(entry, other)) outdone.push(other);
  }

  const added = { ...entry, daily: entry.daily ?? outdone.find(({ daily }) => daily)?.daily };
  if (!write(added)) return false;
  history.push(added);
  for (const old of outdone) {
    if (nameOf(old) !== nameOf(added)) localStorage.removeItem(HISTORY_PREFIX + nameOf(old));
    history.splice(history.indexOf(old), 1);
  }
  return true;
}

/** No replay gives way to an older one, but any does to a score. */
function write(entry: Entry): boolean {
  const key = HISTORY_PREFIX + nameOf(entry);
  if (storeAt(key, entry, entry.status === 'playing' ? undefined : key)) return true;
  const isListed = storeAt(key, { ...entry, replay: undefined });
  tell(
    isListed
      ? 'Storage is full, so a game is in your history without its replay.'
      : 'Storage is full or switched off, so a game could not be added to your history.',
  );
  return isListed;
}
