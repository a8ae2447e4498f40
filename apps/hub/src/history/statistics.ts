import type { Entry } from './entries.ts';

export interface Statistics {
  played: number;
  won: number;
  /** Of the unassisted games, if there are any. */
  best?: number;
  average?: number;
  moves: number;
}

export const isFinished = ({ status }: Entry): boolean => status !== 'playing';

/** Puts the better of two scores in one mode first. */
export const byMerit = (a: Entry, b: Entry): number =>
  (a.best === 'highest' ? -1 : 1) * (a.score - b.score);

/** @param entries Of one mode of one game. */
export function statisticsOf(entries: Entry[]): Statistics {
  const finished = entries.filter(isFinished);
  const unassisted = finished.filter(({ assisted }) => !assisted).sort(byMerit);
  const total = unassisted.reduce((sum, { score }) => sum + score, 0);
  return {
    played: finished.length,
    won: finished.filter(({ status }) => status === 'won').length,
    best: unassisted[0]?.score,
    average: unassisted.length > 0 ? Math.round(total / unassisted.length) : undefined,
    moves: finished.reduce((sum, { moves }) => sum + moves, 0),
  };
}

/** Round marks for an axis that holds these scores: three to six of them, the lowest first. */
export function marksFor(scores: number[], fromZero: boolean): number[] {
  const least = Math.min(...scores, ...(fromZero ? [0] : []));
  const most = Math.max(...scores);
  const rough = Math.max((most - least) / 4, Math.abs(most) / 50, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 2) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
