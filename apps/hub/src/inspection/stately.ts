import type { GameProps } from '@games/react';
import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';

const STATELY = 'https://stately.ai/inspect';
/** These only repeat the game at other moments, and would be sent with every event. */
const OMITTED = ['before', 'checkpoints', 'present'];
const MAX_RECENT_EVENTS = 200;

/**
 * Opens Stately's inspector, and returns an observer that sends to it until `signal` aborts.
 *
 * The library's `createBrowserInspector` keeps only the latest events for a window that connects
 * late or reloads, and a chart is in its actor's first.
 *
 * @returns `undefined` if the browser blocks the pop-up.
 */
export function openStately(signal: AbortSignal): GameProps['inspect'] {
  // In a tab, it would hide the game, which then pauses.
  const popUp = window.open(STATELY, 'xstateinspector', 'popup,width=1100,height=750');
  if (!popUp) return undefined;
  const post = (message: object): void => {
    popUp.postMessage(message, '*');
  };
  const recent: StatelyInspectionEvent[] = [];
  /** Of the events before those, each actor's chart and its last state. */
  const earlier = new Map<string, StatelyInspectionEvent>();
  let isConnected = false;

  function send(event: StatelyInspectionEvent): void {
    if (isConnected && !signal.aborted) post(event);
    const oldest = recent.push(event) > MAX_RECENT_EVENTS ? recent.shift() : undefined;
    if (oldest && oldest.type !== '@xstate.event') {
      earlier.set(`${oldest.type} ${oldest.sessionId}`, oldest);
    }
  }
  function onMessage({ source, data }: MessageEvent<{ type?: unknown } | null>): void {
    if (source !== popUp || data?.type !== '@statelyai.connected') return;
    isConnected = true;
    for (const event of [...earlier.values(), ...recent]) post(event);
  }
  addEventListener('message', onMessage, { signal });
  signal.addEventListener('abort', () => {
    post({ type: '@statelyai.disconnected' });
  });

  const { inspect } = createInspector(
    { send },
    {
      sanitizeContext: (context: object) =>
        Object.fromEntries(Object.entries(context).filter(([key]) => !OMITTED.includes(key))),
      // Its own serializer keeps only the first ten items of a list, which is not a whole board.
      serialize: (event) => JSON.parse(JSON.stringify(event)) as typeof event,
    },
  );
  return {
    next(event) {
      inspect.next?.(event);
      requestFramesUntilIdle();
    },
  };
}

/** The library sends in idle callbacks, which Chromium can hold back while a page draws no frames. */
function requestFramesUntilIdle(): void {
  // Where there are none, the library asks for a frame itself.
  if (typeof requestIdleCallback !== 'function') return;
  let frame = requestAnimationFrame(function again() {
    frame = requestAnimationFrame(again);
  });
  // eslint-disable-next-line own/supported-script -- it is checked for above
  requestIdleCallback(() => {
    cancelAnimationFrame(frame);
  });
}
