import type { GameProps } from '@games/react';
import type { StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, InspectionEvent } from 'xstate';

const STATELY = 'https://stately.ai/inspect';
/** The release of `@statelyai/inspect` whose messages are sent. */
const VERSION = '0.7.2';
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

  return {
    next(inspected) {
      const event = toStatelyEvent(inspected);
      if (event) send(event);
    },
  };
}

/** As the library's observer does it, but at once: that waits for idle time, and a game may leave none. */
export function toStatelyEvent(inspected: InspectionEvent): StatelyInspectionEvent | undefined {
  const { type, rootId } = inspected;
  const actor = inspected.actorRef as AnyActorRef & { logic?: { config?: { id?: string } } };
  const { sessionId } = actor;
  const create = (fields: object): StatelyInspectionEvent => {
    const header = { type, rootId, sessionId, id: null, createdAt: String(Date.now()) };
    return JSON.parse(
      toJson({ ...header, _version: VERSION, ...fields }),
    ) as StatelyInspectionEvent;
  };

  if (inspected.type === '@xstate.event') {
    return create({ event: inspected.event, sourceId: inspected.sourceRef?.sessionId });
  }
  if (inspected.type === '@xstate.snapshot') {
    return create({ event: inspected.event, snapshot: inspected.snapshot });
  }
  if (inspected.type !== '@xstate.actor') return undefined;
  const config = actor.logic?.config;
  const name = actor.id === sessionId ? (config?.id ?? sessionId) : actor.id;
  return create({
    name,
    parentId: actor._parent?.sessionId,
    definition: toJson(typeof config === 'object' ? config : { id: name }),
    snapshot: actor.getSnapshot() as unknown,
  });
}

const toJson = (value: object): string =>
  JSON.stringify(value, (key, field: unknown) => {
    if (key === 'context' && typeof field === 'object' && field !== null) {
      return Object.fromEntries(Object.entries(field).filter(([name]) => !OMITTED.includes(name)));
    }
    return typeof field === 'function' ? { type: field.name } : field;
  });
