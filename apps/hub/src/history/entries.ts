import { MEDALS } from 'dailies';
import { games } from '../game-list.ts';
import type { HistoryEntry } from '../keys.ts';
import { earlierRules, translateName } from '../names.ts';

export const ENTRY_FORMAT = 1;

const REQUIRED = Object.entries({
  string: ['game', 'deal', 'story', 'mode', 'best', 'status'],
  number: ['at', 'score', 'moves', 'ticks'],
  boolean: ['assisted'],
});
const OPTIONAL = Object.entries({
  string: ['highlight', 'daily', 'replay'],
  number: ['version', 'par', 'result'],
});

const versionOf = ({ game, mode, version = 1 }: HistoryEntry): number =>
  games.find(({ id }) => id === game)?.firstVersionOf?.(mode, version) ?? version;

/** Sorts the games of one mode: those of the latest rules first, and then the best score first. */
export const compareScores = (a: HistoryEntry, b: HistoryEntry): number =>
  versionOf(b) - versionOf(a) || (a.best === 'highest' ? -1 : 1) * (a.score - b.score);

/**
 * One game's entries by the mode that they are compared in, which tells earlier rules apart.
 *
 * @param current The version that a new game gets.
 */
export function byMode(entries: HistoryEntry[], current: number): Map<string, HistoryEntry[]> {
  const latest = entries.reduce((most, entry) => Math.max(most, versionOf(entry)), current);
  const modes = new Map<string, HistoryEntry[]>();
  for (const entry of entries) {
    const version = versionOf(entry);
    const mode = translateName(entry.mode);
    const isEarlier = version < versionOf({ ...entry, version: latest });
    const name = isEarlier ? `${mode} (${earlierRules(version, latest)})` : mode;
    if (modes.get(name)?.push(entry) === undefined) modes.set(name, [entry]);
  }
  return modes;
}

/** It rises when accuracy is measured in another way. */
export const REVIEW_VERSION = 1;

/** From 0 to 100. A figure that is damaged, or of another version, is kept and not shown. */
export function accuracyOf({ review }: HistoryEntry): number | undefined {
  const { version, accuracy } = { ...review };
  const isValid = typeof accuracy === 'number' && accuracy >= 0 && accuracy <= 100;
  return version === REVIEW_VERSION && isValid ? accuracy : undefined;
}

export const isFinished = ({ status }: HistoryEntry): boolean => status !== 'playing';

/** These sort by age. */
export const entryName = ({ at, deal, story }: HistoryEntry): string =>
  `${at.toString(36).padStart(9, '0')}-${deal.slice(0, 4)}${story.slice(0, 4)}`;

/** Is false of an entry that is damaged, or from a newer release. */
export function isEntry(data: unknown): data is HistoryEntry {
  const fields = Object(data) as Record<string, unknown>;
  return (
    fields.format === ENTRY_FORMAT &&
    REQUIRED.every(([type, names]) => names.every((name) => typeof fields[name] === type)) &&
    OPTIONAL.every(([type, names]) =>
      names.every((name) => fields[name] === undefined || typeof fields[name] === type),
    ) &&
    [undefined, ...MEDALS].some((medal) => medal === fields.medal) &&
    !Number.isNaN(new Date(fields.at as number).getTime())
  );
}
