import { useEffect, useReducer, useSyncExternalStore, type ReactElement } from 'react';
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { combineCleanups } from '../../listeners.ts';
import type { SessionActor } from '../../runtime/session-machine.ts';
import { useInspector, useLogState } from '../context.ts';
import { stateOf } from '../macrostep.ts';
import { childrenOf, isMachineActor, keyOf, nameOf, treeOf } from './tree.ts';

/** Calls `listener` when any actor under `roots` changes. Returns a function that unsubscribes. */
const onAnyChange = (roots: AnyActorRef[], listener: () => void): (() => void) =>
  combineCleanups(
    ...roots.map((root) => {
      const subscription = root.system.inspect(({ type }) => {
        if (type === '@xstate.snapshot') listener();
      });
      return () => {
        subscription.unsubscribe();
      };
    }),
  );

/** The actor with a key, while there is one. */
export function useActorAt(roots: AnyActorRef[], key: string | undefined): AnyActorRef | undefined {
  return useSyncExternalStore(
    (listener) => onAnyChange(key ? roots : [], listener),
    () => roots.flatMap(treeOf).find((actor) => keyOf(actor) === key),
  );
}

interface ActorListProps {
  /** The root actors beside the game's. */
  roots: AnyActorRef[];
  /** The actor whose chart is drawn. */
  charted: AnyActorRef;
  onChoose: (key: string) => void;
}

/** Each machine's state, with its children below it. Pressing one draws its chart. */
export function ActorList({ roots, charted, onChoose }: ActorListProps): ReactElement {
  const { actor: game, session } = useInspector().game;
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  useEffect(() => onAnyChange(roots, rerender), [roots]);
  // The game's own system reports every tick, so its state is followed through the log.
  useLogState(({ snapshot }) => stateOf(snapshot));

  function row(actor: AnyActorRef): ReactElement {
    const children = childrenOf(actor);
    const machines = children.filter(isMachineActor);
    // They come and go with every move of a bot, so they share one line and no row moves.
    const leaves = children.filter((child) => !isMachineActor(child)).map(nameOf);
    const key = keyOf(actor);
    return (
      <li key={key}>
        <button
          type="button"
          aria-pressed={actor === charted}
          onClick={() => {
            onChoose(key);
          }}
        >
          <b>{nameOf(actor)}</b> <code>{stateOf(actor.getSnapshot() as AnyMachineSnapshot)}</code>
        </button>
        {actor === session?.sessionActor && <SessionDetails session={session.sessionActor} />}
        {leaves.length > 0 && <p>{`Runs ${leaves.join(', ')}`}</p>}
        {machines.length > 0 && <ol>{machines.map(row)}</ol>}
      </li>
    );
  }

  return (
    <ol className="gh-actors" aria-label="Actors">
      {[game as AnyActorRef, ...roots].map(row)}
    </ol>
  );
}

function SessionDetails({ session }: { session: SessionActor }): ReactElement {
  const { pausedBy, holds, speeds, clock } = session.getSnapshot().context;
  const requests = Object.entries(speeds)
    .filter(([, speed]) => speed !== 1)
    .map(([id, speed]) => `${id} ${speed}×`);
  return (
    <p>
      <span>{pausedBy ? `Paused by ${pausedBy}` : 'Not paused'}</span>
      <span>{holds.length > 0 && ` · Holds: ${holds.join(', ')}`}</span> <br />
      <span>{`Speed ${clock.speed}×`}</span>
      <span>{requests.length > 0 && ` (${requests.join(', ')})`}</span>
    </p>
  );
}
