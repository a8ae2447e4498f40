import type { ReactElement } from 'react';
import { useNews } from '../workbench.ts';
import type { Transition } from './chart.ts';

interface LabelProps {
  transition: Transition;
  /** More that have another event, and are otherwise the same. */
  alike?: Transition[];
  /** What it does, where no arrow shows that. */
  result?: string;
}

export const useIsTaken = (transitions: Transition[]): boolean =>
  useNews(({ taken }) => transitions.some(({ definition }) => taken.includes(definition)));

/** `event [guard]`, lit if the transition has just been taken. */
export function Label({ transition, alike = [], result }: LabelProps): ReactElement {
  const { guard, actions } = transition;
  const all = [transition, ...alike];
  return (
    <span
      className="gh-chart-label"
      data-taken={useIsTaken(all) || undefined}
      title={actions.length > 0 ? `Actions: ${actions.join(', ')}` : undefined}
    >
      <b>{all.map(({ trigger }) => trigger).join(', ')}</b> {guard && <i>[{guard}]</i>}{' '}
      {result && <span>{result}</span>}
    </span>
  );
}
