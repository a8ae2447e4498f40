// The format of a score list, and how entries join it.
import type { Ranking, Status } from '@games/core';
import { mismatch, readChoice, readInteger, readList, readObject, readText } from '@games/core/kit';

export interface ScoreEntry {
  seed: string;
  score: number;
  moves: number;
  /** `playing`: the game was left, or is not over yet. */
  status: Status;
  assisted: boolean;
  /** When the score was reached, in milliseconds since 1970. */
  at: number;
}

export interface ScoreList extends Pick<Ranking, 'best'> {
  entries: ScoreEntry[];
}

/** A best from another device, which came without its game. */
export const isMoved = ({ seed, moves }: ScoreEntry): boolean => seed === '' && moves === 0;

const LENGTH = 10;
const FIELDS = ['seed', 'score', 'moves', 'status', 'assisted', 'at'] as const;

/**
 * The best ten unassisted and the best ten assisted games, best first, with each game once.
 * The order in which lists are merged does not matter, so tabs cannot undo each other's scores.
 */
export function mergeScores(entries: readonly ScoreEntry[], best: Ranking['best']): ScoreEntry[] {
  const sign = best === 'highest' ? -1 : 1;
  const sorted = entries.toSorted(
    (a, b) => sign * (a.score - b.score) || b.moves - a.moves || a.at - b.at,
  );
  const assistedSeeds = new Set<string>();
  const unassistedSeeds = new Set<string>();
  return sorted.filter(({ seed, assisted }) => {
    const seeds = assisted ? assistedSeeds : unassistedSeeds;
    return !seeds.has(seed) && seeds.size < LENGTH && seeds.add(seed);
  });
}

export function readScores(data: unknown): ScoreList {
  const { best = 'highest', entries } = readObject('scores', data, ['format', 'best', 'entries']);
  return {
    best: readChoice('scores.best', best, ['highest', 'lowest']),
    entries: readList('scores.entries', entries, 2 * LENGTH).map(readEntry),
  };
}

function readEntry(entry: unknown): ScoreEntry {
  const { seed, score, moves, status, assisted, at } = readObject('An entry', entry, FIELDS);
  if (typeof score !== 'number') throw mismatch('score', 'a number', score);
  if (typeof assisted !== 'boolean') throw mismatch('assisted', 'true or false', assisted);
  readText('seed', seed);
  readInteger('moves', moves, 0, Number.MAX_SAFE_INTEGER);
  readChoice('status', status, ['playing', 'won', 'lost']);
  readInteger('at', at, 0, 8.64e15);
  return entry as ScoreEntry;
}
