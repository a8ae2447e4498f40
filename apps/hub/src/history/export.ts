import { getItem, isStoredUnder, listKeys } from '@games/react/storage';
import { summaryKey } from '../daily/summary.ts';
import { historyKeys, STORAGE_KEY } from '../keys.ts';
import type { StoredValues } from '../links/files.ts';
import { t } from '../translate.ts';
import { causeOf, getWhole } from './database.ts';
import { moveWaitingGames } from './waiting.ts';

const PAGE_SIZE = 2000;

interface Exported {
  values: StoredValues;
  /** How many games of the history it holds. */
  games: number;
  /** Why it does not hold them all. */
  problem?: string;
}

/** The keys that an export holds. The summary is made from the rest. */
export const exportedPaths = (): string[] =>
  listKeys().filter((path) => isStoredUnder(STORAGE_KEY, path) && path !== summaryKey.path);

/** All that the hub has stored. An entry goes under the key that it had in release 0.1.0. */
export async function exportValues(): Promise<Exported> {
  // What cannot be moved is exported from where it waits.
  await moveWaitingGames().catch(() => undefined);
  const paths = exportedPaths();
  const values = Object.fromEntries(paths.sort().map((path) => [path, getItem(path) ?? '']));

  let [games, last] = [0, '' as string | undefined];
  try {
    while (last !== undefined) {
      const page = await getWhole(last, PAGE_SIZE);
      for (const [name, entry] of page) values[historyKeys.at(name).path] = JSON.stringify(entry);
      games += page.length;
      last = page.at(-1)?.[0];
    }
  } catch (error) {
    return {
      values,
      games,
      problem: t('Your history could not be read. {cause}', { cause: causeOf(error) }),
    };
  }
  return { values, games };
}
