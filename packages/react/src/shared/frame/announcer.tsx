import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTable } from './table.ts';

export function Announcer(): ReactElement {
  const { text, count } = useStore(useTable().speech);
  // Screen readers pass over a text equal to the last, so every other one ends in a silent space.
  return (
    <div className="gh-unseen" role="status" aria-live="polite" aria-atomic="true">
      {count % 2 === 0 ? text : `${text}\u00a0`}
    </div>
  );
}
