// What the pages read. Each read first moves the waiting games in, so that none is missed.
import { useEffect, useState } from 'react';
import { loadDays, type Days } from '../daily/days.ts';
import { games, type GameEntry } from '../game-list.ts';
import { historyKeys, type HistoryEntry } from '../keys.ts';
import { t } from '../translate.ts';
import { causeOf, CHANGES, countGames, getGames, getLatest, getReplay } from './database.ts';
import { countWaiting, moveWaitingGames } from './waiting.ts';

/** Returns why they could not be moved. What is in the database can be read all the same. */
const tryToMove = (): Promise<string | undefined> =>
  moveWaitingGames().then(() => undefined, causeOf);

export interface GameHistory {
  game: GameEntry;
  /** The oldest first. */
  entries: HistoryEntry[];
  /** How many entries each of `games` has. */
  counts: number[];
  /** How many games are stored, but cannot be listed. */
  unlisted: number;
  /** Why not, unless they are damaged or from a newer release. */
  cause?: string;
}

/** @param id By default, the game that was last played. */
export async function readGames(id?: string | null): Promise<GameHistory> {
  const cause = await tryToMove();
  const wanted = id ?? (await getLatest())?.game;
  const game = games.find((each) => each.id === wanted) ?? games[0];
  const { entries, unreadable } = await getGames(game.id);
  const counts = await countGames(games.map((each) => each.id));
  return { game, entries, counts, unlisted: unreadable + countWaiting(), cause };
}

/** The results of all daily challenges. */
export async function readDays(): Promise<Days> {
  await tryToMove();
  return loadDays();
}

/** An entry's packed record. */
export async function readReplay(name: string): Promise<string | undefined> {
  await tryToMove();
  return getReplay(name).catch((error: unknown) => {
    throw new Error(t('Your history did not open. {cause}', { cause: causeOf(error) }), {
      cause: error,
    });
  });
}

/** Reads the history, and again whenever any tab changes it. The last result stays until the next. */
export function useHistory<Value>(read: () => Promise<Value>): { value?: Value; error?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let latest: Promise<object>;
    async function reload(): Promise<void> {
      const reading = (latest = read().then(
        (value) => ({ value }),
        (error: unknown) => ({ error: causeOf(error) }),
      ));
      const outcome = await reading;
      if (reading === latest && !signal.aborted) setResult(outcome);
    }

    const changes = new BroadcastChannel(CHANGES);
    changes.onmessage = reload;
    // A tab of release 0.1.0 announces nothing.
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (key && newValue && historyKeys.ids([key]).length > 0) void reload();
    };
    addEventListener('storage', onStorage, { signal });
    addEventListener('pageshow', ({ persisted }) => void (persisted && reload()), { signal });
    void reload();
    return () => {
      controller.abort();
      changes.close();
    };
  }, [read]);
  return result;
}
