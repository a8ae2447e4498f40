import { listen, together } from '../listeners.ts';

/**
 * Calls `catchUp` when another tab may have written to storage. A hidden tab waits until it is
 * seen again, so that it does no work for each move made elsewhere.
 */
export function watchOtherTabs(catchUp: () => void): () => void {
  const onChange = (): void => {
    if (!document.hidden) catchUp();
  };
  return together(
    listen(window, { storage: onChange }),
    listen(document, { visibilitychange: onChange }),
  );
}
