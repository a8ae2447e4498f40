import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/use-words.ts';
import { Sheet } from './sheet.tsx';

interface TopTenProps {
  /** What the scores are for, such as "4×4". */
  mode: string;
  /** The `ScoreLists`. */
  children: ReactNode;
}

export function TopTen({ mode, children }: TopTenProps): ReactElement {
  const t = useWords();
  return (
    <Sheet icon="cup" label={t('Top ten')} title={t('Top ten · {mode}', { mode })}>
      {() => children}
    </Sheet>
  );
}
