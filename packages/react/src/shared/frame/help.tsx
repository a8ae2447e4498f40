import type { ReactElement, ReactNode } from 'react';
import { Sheet } from './sheet.tsx';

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

export function Help({ keys, hasNoUndo, children }: HelpProps): ReactElement {
  return (
    <Sheet icon="help" label="Help" title="How to play">
      {() => (
        <>
          {children}
          <dl className="gh-keys gh-for-keys">
            {[...keys, ...(hasNoUndo ? [] : SHARED_KEYS)].map(([does, ...presses]) => (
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
