import type { ReactElement, ReactNode } from 'react';
import { useWords } from '../words/use-words.ts';
import { Lazily } from './lazily.tsx';
import { Sheet } from './sheet.tsx';

/** @param children The rules, and a `KeyList`. They may be lazy. */
export function Help({ children }: { children: ReactNode }): ReactElement {
  const t = useWords();
  return (
    <Sheet icon="help" label={t('Help')} title={t('How to play')} hotKey="?" isText>
      {() => <Lazily>{children}</Lazily>}
    </Sheet>
  );
}
