import { useEffect, useState } from 'react';

/** What `read` finds in localStorage. It reads again when another tab writes, or the page is shown. */
export function useStorage<Value>(read: () => Value): Value {
  const [value, setValue] = useState(read);
  useEffect(() => {
    const controller = new AbortController();
    function reload(): void {
      if (!document.hidden) setValue(read());
    }
    for (const type of ['storage', 'visibilitychange', 'pageshow']) {
      addEventListener(type, reload, { signal: controller.signal });
    }
    return () => {
      controller.abort();
    };
  }, [read]);
  return value;
}
