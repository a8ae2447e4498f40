import { Suspense, type ReactElement, type ReactNode } from 'react';
import { phrase } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';
import { Boundary } from './boundary.tsx';

export const NOT_LOADED = phrase(
  'This part did not load. Check your connection, then reload the page.',
);

interface LazilyProps {
  /** Shows nothing while it waits. */
  isQuiet?: boolean;
  children: ReactNode;
}

/** Holds a `lazy` component, so that the game goes on while it loads, and if it cannot. */
export function Lazily({ isQuiet, children }: LazilyProps): ReactElement {
  const t = useWords();
  const explain = (): ReactElement => (
    <p className="gh-note" role="alert">
      {t(NOT_LOADED)}
    </p>
  );
  return (
    <Boundary fallback={explain} resetKeys={[]}>
      <Suspense fallback={!isQuiet && <p className="gh-note">{t('Loading…')}</p>}>
        {children}
      </Suspense>
    </Boundary>
  );
}
