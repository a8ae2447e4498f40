import type { ReactElement, ReactNode } from 'react';
import { Sheet } from './sheet.tsx';
import { useTable } from './table.ts';

interface HelpProps {
  /** What each control does, and its keys. Those that all games share are added. */
  keys: [does: string, ...keys: string[]][];
  /** Leaves out the keys for undo and redo. */
  hasNoUndo?: boolean;
  /** The rules. */
  children: ReactNode;
}

const SHARED_KEYS: HelpProps['keys'] = [
  ['Undo', 'U', 'Ctrl Z'],
  ['Redo', 'Shift U', 'Ctrl Y'],
];

const CLOCK_KEYS: HelpProps['keys'] = [['Pause', 'P', 'Esc']];

export function Help({ keys, hasNoUndo, children }: HelpProps): ReactElement {
  const shared = useTable().session.rules.tick ? CLOCK_KEYS : hasNoUndo ? [] : SHARED_KEYS;
  return (
    <Sheet icon="help" label="Help" title="How to play">
      {() => (
        <>
          {children}
          <dl className="gh-keys gh-for-keys">
            {[...keys, ...shared].map(([does, ...presses]) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd>
                  {presses.map((press) => (
                    <kbd key={press}>{press}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </Sheet>
  );
}
