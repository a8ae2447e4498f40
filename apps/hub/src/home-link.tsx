import type { ReactElement } from 'react';

export function HomeLink(): ReactElement {
  return (
    <a className="hub-tool" href="../">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="m14.5 5.5-6.5 6.5 6.5 6.5" />
      </svg>
      <span>All games</span>
    </a>
  );
}
