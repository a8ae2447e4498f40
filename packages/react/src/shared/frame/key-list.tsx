import type { ReactElement } from 'react';
import { phrase } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';
import { useTable } from './table.ts';

interface KeyListProps {
  /** What each control does, and its keys, as phrases. Those that all games share are added. */
  keys: [does: string, ...keys: string[]][];
  /** Leaves out the keys for undo and redo. */
  hasNoUndo?: boolean;
}

const SHARED_KEYS: KeyListProps['keys'] = [
  [phrase('Undo'), 'U', phrase('Ctrl Z')],
  [phrase('Redo'), phrase('Shift U'), phrase('Ctrl Y')],
];

const CLOCK_KEYS: KeyListProps['keys'] = [[phrase('Pause'), 'P', phrase('Esc')]];

export function KeyList({ keys, hasNoUndo }: KeyListProps): ReactElement {
  const t = useWords();
  const shared = useTable().session.rules.tick ? CLOCK_KEYS : hasNoUndo ? [] : SHARED_KEYS;
  return (
    <dl className="gh-keys gh-for-keys">
      {[...keys, ...shared].map(([does, ...presses]) => (
        <div key={does}>
          <dt>{t(does)}</dt>
          <dd>
            {presses.map((press) => (
              <kbd key={press}>{t(press)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
