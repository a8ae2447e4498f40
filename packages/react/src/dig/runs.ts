import { replay, type GameRecord } from '@games/core';
import { readList, readObject } from '@games/core/kit';
import { rules, type Action, type Cell, type Config, type Difficulty } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useContext, useEffect, useMemo } from 'react';
import { useTable } from '../shared/frame/table.ts';
import { useStored } from '../shared/frame/use-stored.ts';
import type { StoredKind } from '../shared/storage/stored.ts';
import { phrase } from '../shared/words/translate.ts';
import { GhostContext, type DigRecord } from './ghost.ts';
import type { DigSession } from './session.ts';

const SHAFTS_KEPT = 12;

/** The best run down each of the last few shafts and of each difficulty, the latest first. */
export const RUNS: StoredKind<{ runs: DigRecord[] }> = {
  id: 'runs',
  name: phrase('list of best runs'),
  initial: { runs: [] },
  parse(data) {
    const { runs } = readObject('runs', data, ['format', 'runs']);
    const records = readList('runs', runs, Infinity);
    for (const record of records) replay(rules, record);
    return { runs: fastestOf(records as DigRecord[]) };
  },
};

const timeOf = (record: DigRecord): number => record.ticks - (record.moves[0]?.[0] ?? 0);

export function bestOf(runs: DigRecord[], difficulty: Difficulty): DigRecord | undefined {
  return runs
    .filter(({ config }) => config.difficulty === difficulty && config.board === undefined)
    .sort((a, b) => timeOf(a) - timeOf(b))[0];
}

const isSameShaft = (a: Pick<GameRecord, 'seed' | 'config'>, b: typeof a): boolean =>
  JSON.stringify(a.config) === JSON.stringify(b.config) &&
  // A custom board is the same shaft under any seed.
  (a.seed === b.seed || (a.config as Config).board !== undefined);

/** The fastest run down each shaft. */
function fastestOf(all: DigRecord[]): DigRecord[] {
  const fastestFirst = all.toSorted((a, b) => timeOf(a) - timeOf(b));
  return all.filter((run) => run === fastestFirst.find((other) => isSameShaft(other, run)));
}

/** All that a player did, for a ghost to do again. */
export interface Run {
  start: Cell;
  actions: Action[];
}

function runOf({ config, seed, moves, ticks }: DigRecord): Run {
  let state = rules.start(config, seed);
  const run = { start: state.player, actions: new Set<Action>() };
  for (let tick = 0, next = 0; tick < ticks; tick++) {
    const [due, move] = moves[next] ?? [];
    if (move && due === tick) {
      state = rules.play(state, move)?.state ?? state;
      next++;
    }
    if (state.action) run.actions.add(state.action);
    state = rules.tick?.(state).state ?? state;
  }
  return { ...run, actions: [...run.actions] };
}

/**
 * The run to race: the app's ghost, or the best earlier one down this shaft. Each race that is
 * finished unassisted may become that.
 */
export function useBestRun({ actor }: DigSession): Run | undefined {
  const [{ runs }, update] = useStored(RUNS);
  const given = useContext(GhostContext);
  const { isReadOnly } = useTable();
  const shaft = useSelector(
    actor,
    ({ context }) => context.record,
    (a, b) => a.seed === b.seed && a.config === b.config,
  );
  const finished = useSelector(actor, (snapshot) =>
    snapshot.matches('game-over') && !isReadOnly
      ? (snapshot.context.record as DigRecord)
      : undefined,
  );

  useEffect(() => {
    if (!finished || finished.assisted) return;
    update((stored) => {
      const known = stored.runs.find((run) => isSameShaft(run, finished));
      if (known && timeOf(known) <= timeOf(finished)) return stored;
      const all = [finished, ...stored.runs.filter((run) => run !== known)];
      const isBest = (run: DigRecord): boolean => run === bestOf(all, run.config.difficulty);
      return { runs: all.filter((run, index) => index < SHAFTS_KEPT || isBest(run)) };
    });
  }, [update, finished]);

  // The run that has just become the best is not its own ghost.
  const kept = runs.find((run) => isSameShaft(run, shaft));
  const own = isReadOnly || (finished && kept?.ticks === finished.ticks) ? undefined : kept;
  const best = given && isSameShaft(given, shaft) ? given : own;
  return useMemo(() => best && runOf(best), [best]);
}
