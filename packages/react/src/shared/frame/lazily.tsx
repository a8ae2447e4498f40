import { Suspense, type ReactElement, type ReactNode } from 'react';
import { useWords } from '../words/use-words.ts';
import { Boundary } from './boundary.tsx';

/** Holds a `lazy` component, so that the game goes on while it loads, and if it cannot. */
export function Lazily({ children }: { children: ReactNode }): ReactElement {
  const t = useWords();
  const explain = (): ReactElement => (
    <p className="gh-note" role="alert">
      {t('This part did not load. Check your connection, then reload the page.')}
    </p>
  );
  return (
    <Boundary fallback={explain} resetKeys={[]}>
      <Suspense fallback={<p className="gh-note">{t('Loading…')}</p>}>{children}</Suspense>
    </Boundary>
  );
}
