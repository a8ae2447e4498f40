import { lazy, type ReactElement } from 'react';
import { useWords } from '../words/use-words.ts';
import { Lazily } from './lazily.tsx';
import type { Format } from './score-lists.tsx';
import { Sheet } from './sheet.tsx';

const ScoreLists = /* @__PURE__ */ lazy(() => import('./score-lists.tsx'));

interface TopTenProps extends Format {
  /** What the scores are for, such as "4×4". */
  mode: string;
}

export function TopTen({ mode, format }: TopTenProps): ReactElement {
  const t = useWords();
  return (
    <Sheet icon="cup" label={t('Top ten')} title={t('Top ten · {mode}', { mode })}>
      {() => (
        <Lazily>
          <ScoreLists format={format} />
        </Lazily>
      )}
    </Sheet>
  );
}
