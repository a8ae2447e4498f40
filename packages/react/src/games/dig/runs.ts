import { replay, type GameRecord } from '@games/core';
import { readList, readObject } from '@games/core/kit';
import { rules, type Config, type Difficulty } from '@games/dig';
import { phrase, type StoredKind } from '../../kit/index.ts';
import type { DigRecord } from './ghost.ts';

const SHAFTS_KEPT = 12;

/** The best run down each of the last few shafts and of each difficulty and version, the latest first. */
export const RUNS: StoredKind<{ runs: DigRecord[] }> = {
  id: 'runs',
  name: phrase('list of best runs'),
  initial: { runs: [] },
  merge: { runs: 'union' },
  parse(data) {
    const { runs } = readObject('runs', data, ['format', 'runs']);
    const records = readList('runs', runs, Infinity);
    for (const record of records) replay(rules, record);
    return { runs: fastestOf(records as DigRecord[]) };
  },
};

const timeOf = (record: DigRecord): number => record.ticks - (record.moves[0]?.[0] ?? 0);

/** An assisted run is a ghost only in a shaft that has no other. */
const compareRuns = (a: DigRecord, b: DigRecord): number =>
  Number(!!a.assisted) - Number(!!b.assisted) || timeOf(a) - timeOf(b);

/** Times under different versions of the rules do not compare, so each version has its own best. */
export function bestOf(
  runs: DigRecord[],
  difficulty: Difficulty,
  version: number,
): DigRecord | undefined {
  return runs
    .filter(({ config }) => config.difficulty === difficulty && config.board === undefined)
    .filter((run) => run.version === version && !run.assisted)
    .sort(compareRuns)[0];
}

export const isSameShaft = (
  a: Pick<GameRecord, 'seed' | 'config' | 'version'>,
  b: typeof a,
): boolean =>
  a.version === b.version &&
  JSON.stringify(a.config) === JSON.stringify(b.config) &&
  // A custom board is the same shaft under any seed.
  (a.seed === b.seed || (a.config as Config).board !== undefined);

/** The fastest run down each shaft. */
function fastestOf(all: DigRecord[]): DigRecord[] {
  const fastestFirst = all.toSorted(compareRuns);
  return all.filter((run) => run === fastestFirst.find((other) => isSameShaft(other, run)));
}

/** Gives the same object if its shaft has as good a run already. */
export function withRun(stored: { runs: DigRecord[] }, added: DigRecord): { runs: DigRecord[] } {
  const known = stored.runs.find((run) => isSameShaft(run, added));
  if (known && compareRuns(known, added) <= 0) return stored;
  const all = [added, ...stored.runs.filter((run) => run !== known)];
  const isBest = (run: DigRecord): boolean =>
    run === bestOf(all, run.config.difficulty, run.version);
  return { runs: all.filter((run, index) => index < SHAFTS_KEPT || isBest(run)) };
}
