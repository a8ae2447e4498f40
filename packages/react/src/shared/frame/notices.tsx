import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from './button.tsx';
import { useTable } from './table.ts';

export function Notices(): ReactElement {
  const { session, focusPlay } = useTable();
  const { notices, dismiss } = useStore(session.notices);
  return (
    <div className="gh-notices">
      {notices.map((text) => (
        <div key={text} className="gh-notice" role="alert">
          <p>{text}</p>
          <Button
            quiet
            icon="close"
            aria-label="Dismiss"
            onClick={() => {
              dismiss(text);
              focusPlay();
            }}
          />
        </div>
      ))}
    </div>
  );
}
