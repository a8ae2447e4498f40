import type { ReactElement, ReactNode } from 'react';

interface ProblemProps {
  title: string;
  cause: string;
  /** The ways on. */
  children?: ReactNode;
}

export function Problem({ title, cause, children }: ProblemProps): ReactElement {
  return (
    <div className="gh-problem" role="alert">
      <h2>{title}</h2>
      <p>{cause}</p>
      {children}
    </div>
  );
}
