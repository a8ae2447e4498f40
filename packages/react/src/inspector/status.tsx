import type { ReactElement } from 'react';
import { stateOf } from './names.ts';
import { useNews, useTime } from './workbench.ts';

/** Where the machine is, and why it stands still if it does. */
export function Status(): ReactElement {
  const state = useNews(({ snapshot }) => stateOf(snapshot));
  const isInThePast = useNews(({ snapshot }) => snapshot.context.present !== null);
  const isAssisted = useNews(({ snapshot }) => snapshot.context.record.assisted ?? false);
  const { isFrozen, stoppedAt } = useTime((time) => time);

  const reason = stoppedAt
    ? `Breakpoint on ${stoppedAt}`
    : isInThePast
      ? 'In the past'
      : isFrozen && 'Frozen';
  return (
    <div className="gh-inspector-status">
      <code>{state}</code>
      {/* A running machine changes state too often to be read out. */}
      <span role="status">
        {reason && (
          <mark>
            {reason}
            <span className="gh-unseen">, in {state}</span>
          </mark>
        )}
      </span>
      {isAssisted && <span>Assisted: no best score</span>}
    </div>
  );
}
