// What earns looks: every medal and every star under a `storageKey` is one point.
import { readInteger, readObject } from '@games/core/kit';
import { useCallback, useEffect, useSyncExternalStore } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { phrase } from '../../i18n/translate.ts';
import { combineCleanups } from '../../listeners.ts';
import { BUILT_IN_GAMES } from '../../storage/built-in-games.ts';
import { kindKey, scoresKey, type StoredKind } from '../../storage/keys.ts';
import { addMedal, countMedals, hasMedal, medalListeners } from '../../storage/medals.ts';
import { progressKind } from '../../storage/progress.ts';
import { isMoved, type ScoreEntry } from '../../storage/scores.ts';
import { readValue } from '../../storage/versioned.ts';
import { watchOtherTabs } from '../../storage/web-storage.ts';
import { useMountedGame } from '../../ui/context.ts';
import { useStored } from '../../ui/use-stored.ts';
import type { Look, LookSource } from './define-looks.ts';

/** The points that each tier takes. One ladder lets a game tell that it has nothing new with no art. */
export const COSTS = [2, 10, 20, 35, 55, 80, 120];

export const costOf = ({ tier = 0 }: Look): number => COSTS[tier - 1] ?? 0;

/** The player has been told of all that this many points earn in a game. */
export const OFFERED: StoredKind<{ points: number }> = {
  id: 'looks-offered',
  name: phrase('choice of look'),
  initial: { points: 0 },
  parse(data) {
    const { points } = readObject('offered', data, ['format', 'points']);
    return { points: readInteger('points', points, 0, Number.MAX_SAFE_INTEGER) };
  },
};

/** Remembers that the player has been told of all that this many points earn. */
export function useMarkOffered(points = 0): void {
  const [, update] = useStored(OFFERED);
  useEffect(() => {
    if (points > 0) update((known) => (points > known.points ? { points } : known));
  }, [points, update]);
}

function countStars(storageKey: string): number {
  const levels = BUILT_IN_GAMES.flatMap(({ id: game, stored }) =>
    stored.flatMap(({ id, merge }) =>
      'stars' in merge
        ? (readValue(kindKey(storageKey, game, progressKind(id, ''))).value?.stars ?? [])
        : [],
    ),
  );
  return levels.reduce((sum, stars) => sum + stars, 0);
}

function uncountedWins(storageKey: string, game: string, board: string): ScoreEntry[] {
  const entries = readValue(scoresKey(storageKey, board)).value?.entries ?? [];
  return entries.filter((entry) => {
    const { status, assisted, seed } = entry;
    // A moved best came with its device's count of medals.
    return (
      status === 'won' && !assisted && !isMoved(entry) && !hasMedal(storageKey, { game, seed })
    );
  });
}

/** Counts the medals of releases that kept only scores. Returns a function that stops. */
function addEarlierMedals(storageKey: string, game: string, source: LookSource): () => void {
  // Every win in the Garden has a medal, so these are found in any game, with none of its code.
  for (const { seed } of uncountedWins(storageKey, 'emojinos', 'emojinos-garden-v2')) {
    addMedal(storageKey, { game: 'emojinos', seed });
  }
  let stop: (() => void) | undefined;
  let isWanted = true;
  source.findMedals?.().then(
    ({ default: find }) => {
      if (!isWanted) return;
      stop = find(uncountedWins.bind(null, storageKey, game), (seed) => {
        addMedal(storageKey, { game, seed });
      });
    },
    () => undefined,
  );
  return () => {
    isWanted = false;
    stop?.();
  };
}

/** The player's points, as they change. With no `storageKey` nothing can be earned, and there are none. */
export function usePoints(source: LookSource): number | undefined {
  const { storageKey, stores, rules } = useMountedGame().session;
  const subscribe = useCallback(
    (onChange: () => void) => {
      medalListeners.add(onChange);
      return combineCleanups(
        () => medalListeners.delete(onChange),
        watchOtherTabs(onChange),
        // One of these holds the game's stars.
        ...[...stores.values()].map((store) => (store as StoreApi<unknown>).subscribe(onChange)),
      );
    },
    [stores],
  );
  const points = useSyncExternalStore(subscribe, () =>
    storageKey === undefined ? undefined : countMedals(storageKey) + countStars(storageKey),
  );
  useEffect(
    () => (storageKey === undefined ? undefined : addEarlierMedals(storageKey, rules.id, source)),
    [storageKey, rules, source],
  );
  return points;
}
