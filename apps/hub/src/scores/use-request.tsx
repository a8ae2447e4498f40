import { useEffect, useState, type ReactElement } from 'react';

interface RequestState<Value> {
  value?: Value;
  error?: string;
  retry: () => void;
}

/** Runs `request`, and again when it changes, or when the network is back after an error. */
export function useRequest<Value>(request: () => Promise<Value>): RequestState<Value> {
  const [attempt, setAttempt] = useState(0);
  const [result, setResult] = useState<{
    request: unknown;
    attempt: number;
    value?: Value;
    error?: string;
  }>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    request().then(
      (value) => {
        if (!signal.aborted) setResult({ request, attempt, value });
      },
      (error: unknown) => {
        if (signal.aborted) return;
        setResult({ request, attempt, error: (error as Error).message });
        addEventListener('online', setAttempt.bind(null, attempt + 1), { signal });
      },
    );
    return () => {
      controller.abort();
    };
  }, [request, attempt]);

  const isCurrent = result?.request === request && result.attempt === attempt;
  return { ...(isCurrent && result), retry: setAttempt.bind(null, attempt + 1) };
}

/** Shown while a request is loading, or after it has failed. */
export function Pending({ error, retry }: RequestState<unknown>): ReactElement {
  if (error === undefined) return <p className="hub-nothing hub-pending">Loading…</p>;
  return (
    <div className="hub-nothing hub-pending">
      <p role="alert">{error}</p>
      <button type="button" className="gh-button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
