import { useCallback, useEffect, useState } from 'react';

const CHANGE = 'hub-change';

/** A tab does not hear of what it stores itself. */
export const announceChange = (): boolean => dispatchEvent(new Event(CHANGE));

/**
 * What `read` finds in storage, and the way to have it look again. It looks by itself when another
 * tab writes, and when the page is seen again.
 */
export function useReading<Value>(read: () => Value): [Value, () => void] {
  const [value, setValue] = useState(read);
  const reread = useCallback(() => {
    if (!document.hidden) setValue(read());
  }, [read]);

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['storage', 'visibilitychange', 'pageshow', CHANGE]) {
      addEventListener(type, reread, { signal: listening.signal });
    }
    return () => {
      listening.abort();
    };
  }, [reread]);
  return [value, reread];
}
