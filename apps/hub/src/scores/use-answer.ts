import { useEffect, useState } from 'react';

export interface Answer<Value> {
  value?: Value;
  fault?: string;
  retry: () => void;
}

/** Asks the server, and again for another `ask`, or when the network comes back after a fault. */
export function useAnswer<Value>(ask: () => Promise<Value>): Answer<Value> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ ask: unknown; tries: number; value?: Value; fault?: string }>();

  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    ask().then(
      (value) => {
        if (!signal.aborted) setGot({ ask, tries, value });
      },
      (error: unknown) => {
        if (signal.aborted) return;
        setGot({ ask, tries, fault: (error as Error).message });
        addEventListener('online', setTries.bind(null, tries + 1), { signal });
      },
    );
    return () => {
      asking.abort();
    };
  }, [ask, tries]);

  const isCurrent = got?.ask === ask && got.tries === tries;
  return { ...(isCurrent && got), retry: setTries.bind(null, tries + 1) };
}
