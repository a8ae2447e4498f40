import { Component, type ReactNode } from 'react';

interface BoundaryProps {
  children: ReactNode;
  fallback: (error: Error, retry: () => void) => ReactNode;
  /** A change in any of these tries the children again. */
  resetKeys: readonly unknown[];
}

interface BoundaryState {
  error?: Error;
}

export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { error: error instanceof Error ? error : new Error(String(error)) };
  }

  override componentDidUpdate({ resetKeys }: BoundaryProps, before: BoundaryState): void {
    const hasChanged = resetKeys.some((key, index) => key !== this.props.resetKeys[index]);
    if (before.error && hasChanged) this.#retry();
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? this.props.fallback(error, this.#retry) : this.props.children;
  }

  readonly #retry = (): void => {
    this.setState({ error: undefined });
  };
}
