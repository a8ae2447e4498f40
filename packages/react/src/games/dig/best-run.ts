import { rules, type Action, type Cell, type machine } from '@games/dig';
import { useContext, useEffect, useMemo } from 'react';
import { useGameUi, useSelector, useStored, type GameSession } from '../../kit/index.ts';
import { GhostContext, type DigRecord } from './ghost.ts';
import { isSameShaft, RUNS, withRun } from './runs.ts';

/** A record's actions with their times, from which the ghost is drawn. */
export interface GhostRun {
  start: Cell;
  actions: Action[];
}

function ghostRunOf({ config, seed, version, moves, ticks }: DigRecord): GhostRun {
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
 * Returns the run to race: the `ghost` prop, or else the player's best in this shaft. It also stores
 * each finish that beats that best.
 */
export function useBestRun({ actor }: GameSession<typeof machine>): GhostRun | undefined {
  const [{ runs }, update] = useStored(RUNS);
  const given = useContext(GhostContext);
  const { isReadOnly } = useGameUi();
  const shaft = useSelector(
    actor,
    ({ context }) => context.record,
    (a, b) => a.seed === b.seed && a.config === b.config && a.version === b.version,
  );
  const finished = useSelector(actor, ({ context: { state, record } }) =>
    rules.status(state) === 'won' && !isReadOnly ? record : undefined,
  );

  useEffect(() => {
    if (finished) update((stored) => withRun(stored, finished));
  }, [update, finished]);

  // The run that has just become the best is not its own ghost.
  const kept = runs.find((run) => isSameShaft(run, shaft));
  const own = isReadOnly || (finished && kept?.ticks === finished.ticks) ? undefined : kept;
  const best = given && isSameShaft(given, shaft) ? given : own;
  return useMemo(() => best && ghostRunOf(best), [best]);
}
