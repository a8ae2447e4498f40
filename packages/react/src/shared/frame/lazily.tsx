import { Suspense, type ReactElement, type ReactNode } from 'react';
import { Boundary } from './boundary.tsx';

/** Holds a `lazy` component, so that the game goes on while it loads, and if it cannot. */
export function Lazily({ name, children }: { name: string; children: ReactNode }): ReactElement {
  const explain = (): ReactElement => (
    <p className="gh-note" role="alert">
      The {name} did not load. Check your connection, then reload the page.
    </p>
  );
  return (
    <Boundary fallback={explain} resetKeys={[]}>
      <Suspense fallback={<p className="gh-note">Loading…</p>}>{children}</Suspense>
    </Boundary>
  );
}
