import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useWords } from '../words/use-words.ts';
import { Button } from './button.tsx';
import { useTable } from './table.ts';

export function Notices(): ReactElement {
  const t = useWords();
  const { session, focusPlay } = useTable();
  const { notices, dismiss } = useStore(session.notices);
  return (
    <div className="gh-notices">
      {notices.map((notice) => (
        <div key={notice(t)} className="gh-notice" role="alert">
          <p>{notice(t)}</p>
          <Button
            quiet
            icon="close"
            aria-label={t('Dismiss')}
            onClick={() => {
              dismiss(notice);
              focusPlay();
            }}
          />
        </div>
      ))}
    </div>
  );
}
