import { Suspense, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../words/use-words.ts';
import { Boundary } from './boundary.tsx';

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
      {t('This part did not load. Check your connection, then reload the page.')}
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
