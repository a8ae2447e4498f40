import type { Action, Cell } from '@games/dig';
import { useSelector } from '@xstate/react';
import type { ReactElement } from 'react';
import { Character } from '../art/character.tsx';
import type { SkinName } from '../art/skins.tsx';
import type { Run } from '../runs.ts';
import type { DigProps, DigSession } from '../session.ts';
import { moveTo, useWalk } from './use-walk.ts';

interface Whereabouts {
  action: Action | null;
  /** Where that action ends. */
  cell: Cell;
  isDone: boolean;
}

/** Where an earlier run was, at this moment of the race. */
export function useGhost({ actor }: DigSession, { start, actions }: Run): Whereabouts {
  const latest = useSelector(actor, ({ context: { state } }) =>
    actions.findLast((action) => action.start <= (state.time ?? -1)),
  );
  const isBusy = useSelector(
    actor,
    ({ context }) => (context.state.time ?? 0) < (latest?.end ?? 0),
  );
  return {
    action: latest && isBusy ? latest : null,
    cell: latest?.to ?? start,
    isDone: !isBusy && latest === actions.at(-1),
  };
}

export function Ghost({
  session,
  run,
  skin,
}: DigProps & { run: Run; skin: SkinName }): ReactElement {
  const { action, cell, isDone } = useGhost(session, run);
  const { ref, facing } = useWalk(action);
  return (
    <div ref={ref} className="gh-dig-digger gh-dig-ghost" style={{ transform: moveTo(cell) }}>
      <div data-facing={facing}>
        <Character skin={skin} pose={action?.type ?? (isDone ? 'cheering' : 'standing')} />
      </div>
    </div>
  );
}
