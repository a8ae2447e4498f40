import type { ReactElement } from 'react';
import { useNews } from '../workbench.ts';
import type { Transition } from './chart.ts';

/** `event [guard]`, lit if the transition has just been taken. */
export function Label({
  transition,
  after,
}: {
  transition: Transition;
  after?: string;
}): ReactElement {
  const { definition, trigger, guard, actions } = transition;
  const isTaken = useNews(({ taken }) => taken.includes(definition));
  return (
    <span
      className="gh-chart-label"
      data-taken={isTaken || undefined}
      title={actions.length > 0 ? `Actions: ${actions.join(', ')}` : undefined}
    >
      <b>{trigger}</b> {guard && <i>[{guard}]</i>} {after && <span>{after}</span>}
    </span>
  );
}
