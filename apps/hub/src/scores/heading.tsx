import type { ReactElement } from 'react';
import { counted } from '../figures.ts';
import { useWaiting } from './outbox.ts';

export function Heading({ children }: { children?: ReactElement }): ReactElement {
  const waiting = useWaiting(({ count }) => count);
  return (
    <div className="hub-heading">
      <h1>Leaderboards</h1>
      {children}
      {waiting > 0 && <p className="gh-note">Waiting to be posted: {counted(waiting, 'score')}.</p>}
    </div>
  );
}
