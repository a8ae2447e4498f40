import type { GameProps } from '@games/react';
import { createBrowserInspector } from '@statelyai/inspect';

/** These only repeat the game at other moments, and would be sent with every event. */
const OMITTED = ['before', 'checkpoints', 'present'];

/**
 * Opens Stately's inspector, and returns an observer that sends to it until `signal` aborts.
 *
 * @returns `undefined` if the browser blocks the pop-up.
 */
export function openStately(signal: AbortSignal): GameProps['inspect'] {
  const opened: (Window | null)[] = [];
  // The library neither says whether its window opened, nor ever removes its listener.
  const host = {
    open(url: string, name: string) {
      // In a tab, it would hide the game, which then pauses.
      const popUp = window.open(url, name, 'popup,width=1100,height=750');
      opened.push(popUp);
      return popUp;
    },
    addEventListener(type: string, listener: EventListener) {
      window.addEventListener(type, listener, { signal });
    },
  };
  const inspector = createBrowserInspector({
    window: host as unknown as Window,
    sanitizeContext: (context: object) =>
      Object.fromEntries(Object.entries(context).filter(([key]) => !OMITTED.includes(key))),
    // Its own serializer keeps only the first ten items of a list, which is not a whole board.
    serialize: (event) => JSON.parse(JSON.stringify(event)) as typeof event,
  });
  signal.addEventListener('abort', () => {
    inspector.stop();
  });
  return opened.every(Boolean) ? inspector.inspect : undefined;
}
