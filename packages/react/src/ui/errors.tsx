import { Component, Suspense, type ReactElement, type ReactNode } from 'react';
import { phrase, useTranslate } from '../i18n/translate.ts';

interface BoundaryProps {
  children: ReactNode;
  fallback: (error: Error, retry: () => void) => ReactNode;
  /** A change in any of these tries the children again. */
  resetKeys: readonly unknown[];
  onCatch?: (error: unknown) => void;
}

interface BoundaryState {
  error?: Error;
}

export class ErrorBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidUpdate({ resetKeys }: BoundaryProps, before: BoundaryState): void {
    const hasChanged = resetKeys.some((key, index) => key !== this.props.resetKeys[index]);
    if (before.error && hasChanged) this.#retry();
  }

  override componentDidCatch(error: unknown): void {
    this.props.onCatch?.(error);
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? this.props.fallback(error, this.#retry) : this.props.children;
  }

  readonly #retry = (): void => {
    this.setState({ error: undefined });
  };
}

interface ErrorMessageProps {
  title: string;
  cause: string;
  /** Buttons, such as `Try again`. */
  children?: ReactNode;
}

export function ErrorMessage({ title, cause, children }: ErrorMessageProps): ReactElement {
  return (
    <div className="gh-problem" role="alert">
      <h2>{title}</h2>
      <p>{cause}</p>
      {children}
    </div>
  );
}

export const NOT_LOADED = phrase(
  'This part did not load. Check your connection, then reload the page.',
);

interface LazyBoundaryProps {
  /** Shows nothing while it waits. */
  isQuiet?: boolean;
  children: ReactNode;
}

/** Holds a `lazy` component, so that the game goes on while it loads, and if it cannot. */
export function LazyBoundary({ isQuiet, children }: LazyBoundaryProps): ReactElement {
  const t = useTranslate();
  const explain = (): ReactElement => (
    <p className="gh-note" role="alert">
      {t(NOT_LOADED)}
    </p>
  );
  return (
    <ErrorBoundary fallback={explain} resetKeys={[]}>
      <Suspense fallback={!isQuiet && <p className="gh-note">{t('Loading…')}</p>}>
        {children}
      </Suspense>
    </ErrorBoundary>
  );
}
