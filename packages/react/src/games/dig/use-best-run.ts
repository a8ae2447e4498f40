import { rules, type Action, type Cell } from '@games/dig';
import { useSelector } from '@xstate/react';
import { useContext, useEffect, useMemo } from 'react';
import { useGameUi, useStored } from '../../kit/index.ts';
import { GhostContext, type DigRecord } from './ghost.ts';
import { isSameShaft, RUNS, withRun } from './runs.ts';
import type { DigSession } from './session.ts';

/** All that a player did, for a ghost to do again. */
export interface Run {
  start: Cell;
  actions: Action[];
}

function runOf({ config, seed, version, moves, ticks }: DigRecord): Run {
  let state = rules.start(config, seed, version);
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
  const { isReadOnly } = useGameUi();
  const shaft = useSelector(
    actor,
    ({ context }) => context.record,
    (a, b) => a.seed === b.seed && a.config === b.config && a.version === b.version,
  );
  const finished = useSelector(actor, (snapshot) =>
    snapshot.matches('game-over') && !isReadOnly ? snapshot.context.record : undefined,
  );

  useEffect(() => {
    if (finished && !finished.assisted) update((stored) => withRun(stored, finished));
  }, [update, finished]);

  // The run that has just become the best is not its own ghost.
  const kept = runs.find((run) => isSameShaft(run, shaft));
  const own = isReadOnly || (finished && kept?.ticks === finished.ticks) ? undefined : kept;
  const best = given && isSameShaft(given, shaft) ? given : own;
  return useMemo(() => best && runOf(best), [best]);
}
