import type { ReactElement } from 'react';
import type { Answer } from './use-answer.ts';

/** Stands in for an answer that has not come. */
export function Pending({ fault, retry }: Answer<unknown>): ReactElement {
  if (fault === undefined) return <p className="hub-nothing hub-pending">Loading…</p>;
  return (
    <div className="hub-nothing hub-pending">
      <p role="alert">{fault}</p>
      <button type="button" className="gh-button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
