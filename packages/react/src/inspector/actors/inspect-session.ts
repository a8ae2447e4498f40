import {
  toObserver,
  type ActorRefLike,
  type AnyActorRef,
  type AnyEventObject,
  type InspectionEvent,
  type Observer,
  type Snapshot,
} from 'xstate';
import { combineCleanups } from '../../listeners.ts';
import { inspectedGameOf } from '../inspected-game.ts';
import { isMachineActor, keyOf, nameOf, rootOf, rootsBeside, treeOf } from './tree.ts';

const MAX_ITEMS = 8;
const MAX_CHARACTERS = 200;
const MAX_DEPTH = 4;

type Inspect = (event: InspectionEvent) => void;

/** Only a machine's has `value` and `tags`. */
interface AnySnapshot {
  status: string;
  value?: unknown;
  tags?: Set<string>;
  context?: unknown;
}

/**
 * Shows an observer, such as Stately's inspector, the actors that run beside a game: its session
 * with all its children, and `actors` with theirs. The game's own actor goes to its `inspect` prop.
 * Contexts and events are cut down to small plain JSON. Returns a function that disconnects.
 *
 * @param actor From a game's `onActor` prop, or from `useGame`.
 */
export function inspectSession(
  actor: ActorRefLike,
  observer: Observer<InspectionEvent> | Inspect,
  actors: readonly ActorRefLike[] = [],
): () => void {
  const send: Inspect = (event) => toObserver(observer).next?.(event);
  const roots = rootsBeside(inspectedGameOf(actor), actors);
  return combineCleanups(...roots.map((root) => inspectTree(root, send)));
}

function inspectTree(root: AnyActorRef, send: Inspect): () => void {
  const rootId = root.sessionId;
  /** By actor key. The bot invokes new actors for every move, and Stately never removes one. */
  const lastSent = new Map<string, unknown>();

  function announce(actor: AnyActorRef): void {
    if (lastSent.has(keyOf(actor))) return;
    if (actor._parent) announce(actor._parent);
    send({ type: '@xstate.actor', rootId, actorRef: publicRef(actor) });
    sendSnapshot(actor, { type: 'xstate.init' });
  }

  function sendSnapshot(actor: AnyActorRef, event: AnyEventObject): void {
    if (lastSent.get(keyOf(actor)) === actor.getSnapshot()) return;
    lastSent.set(keyOf(actor), actor.getSnapshot());
    const actorRef = publicRef(actor);
    const snapshot = actorRef.getSnapshot() as Snapshot<unknown>;
    send({ type: '@xstate.snapshot', rootId, actorRef, event: publicEvent(event), snapshot });
  }

  treeOf(root).forEach(announce);
  const subscription = root.system.inspect((inspected) => {
    if (inspected.type !== '@xstate.event' && inspected.type !== '@xstate.snapshot') return;
    const actor = inspected.actorRef as AnyActorRef;
    // A system also reports the events that its actors send to another, such as the game's.
    if (rootOf(actor) !== rootOf(root)) return;
    announce(actor);
    if (inspected.type === '@xstate.snapshot') {
      sendSnapshot(actor, inspected.event);
    } else if (isMachineActor(actor) && inspected.event.type !== 'xstate.init') {
      const sourceRef = inspected.sourceRef && publicRef(inspected.sourceRef as AnyActorRef);
      const event = publicEvent(inspected.event);
      send({ type: '@xstate.event', rootId, actorRef: publicRef(actor), sourceRef, event });
    }
  });
  return () => {
    subscription.unsubscribe();
  };
}

/** An actor as the observer sees it. Stately's library reads it later, when the page is idle. */
function publicRef(actor: AnyActorRef): AnyActorRef {
  const { status, value, tags, context } = actor.getSnapshot() as AnySnapshot;
  const snapshot = {
    status,
    ...(tags && { value, tags: [...tags] }),
    context: summarize(context) ?? {},
  };
  return Object.assign(Object.create(actor) as AnyActorRef, {
    id: nameOf(actor),
    sessionId: keyOf(actor),
    _parent: actor._parent && publicRef(actor._parent),
    getSnapshot: () => snapshot,
  });
}

const publicEvent = (event: AnyEventObject): AnyEventObject => ({
  ...(summarize(event) as object | undefined),
  type: event.type,
});

/** Plain JSON, with a count in place of a long list, and without actors, stores or rules. */
export function summarize(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return value.slice(0, MAX_CHARACTERS);
  if (typeof value === 'function') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Error) return value.message;
  if (Array.isArray(value)) {
    const isShort = value.length <= MAX_ITEMS && depth < MAX_DEPTH;
    return isShort
      ? value.map((item) => summarize(item, depth + 1) ?? null)
      : `${value.length} items`;
  }
  const fields = Object.entries(value);
  const hasMethods = depth > 0 && fields.some(([, field]) => typeof field === 'function');
  if (hasMethods || depth >= MAX_DEPTH || Object.getPrototypeOf(value) !== Object.prototype)
    return undefined;
  return Object.fromEntries(
    fields
      .map(([key, field]) => [key, summarize(field, depth + 1)] as const)
      .filter(([, field]) => field !== undefined),
  );
}
