import { useCallback, useEffect, useState } from 'react';

const CHANGE = 'hub-change';

/** The `storage` event does not fire in the tab that wrote. */
export const notifyStorageChange = (): boolean => dispatchEvent(new Event(CHANGE));

/**
 * Returns what `read` finds in storage, and a function that reads it again. It also reads again when
 * another tab writes, and when the page becomes visible.
 */
export function useStorage<Value>(read: () => Value): [Value, () => void] {
  const [value, setValue] = useState(read);
  const reload = useCallback(() => {
    if (!document.hidden) setValue(read());
  }, [read]);

  useEffect(() => {
    const controller = new AbortController();
    for (const type of ['storage', 'visibilitychange', 'pageshow', CHANGE]) {
      addEventListener(type, reload, { signal: controller.signal });
    }
    return () => {
      controller.abort();
    };
  }, [reload]);
  return [value, reload];
}
