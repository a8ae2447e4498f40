// The inspector's `readOnly` panel. It shows any machines, and can send them nothing.
import type { GameActor } from '@games/core/kit';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import type { ActorRefLike, AnyActorRef } from 'xstate';
import { useLayoutEffect } from '../hooks.ts';
import { Button } from '../ui/button.tsx';
import { summarize } from './actors/inspect-session.ts';
import { nameOf } from './actors/tree.ts';
import { Statechart } from './chart/statechart.tsx';
import { InspectorContext, keepScrollKeys, useLogState } from './context.ts';
import { EventLog } from './log/event-log.ts';
import { Log } from './log/log.tsx';
import { stateOf } from './macrostep.ts';
import { Tabs } from './tabs.tsx';

interface ObserverProps {
  actors: readonly ActorRefLike[];
  children: ReactNode;
}

export function Observer({ children, ...props }: ObserverProps): ReactElement {
  const actors = props.actors as AnyActorRef[];
  const [name, choose] = useState<string>();
  const chosen = actors.find((actor) => nameOf(actor) === name) ?? actors[0];
  const buttons = (
    <div className="gh-time-controls" role="group" aria-label="Actors">
      {actors.map((actor) => (
        <Button
          key={actor.sessionId}
          aria-pressed={actor === chosen}
          onClick={choose.bind(null, nameOf(actor))}
        >
          {nameOf(actor)}
        </Button>
      ))}
    </div>
  );

  return (
    <div className="gh-inspector-panel">
      <div className="gh-time">{buttons}</div>
      {actors.map((actor) => (
        <Logged key={actor.sessionId} actor={actor}>
          {actor === chosen && <Parts actor={actor} />}
        </Logged>
      ))}
      {children && <footer>{children}</footer>}
    </div>
  );
}

/** Keeps an actor's log, whether or not it is the one that is shown. */
function Logged({ actor, children }: { actor: AnyActorRef; children: ReactNode }): ReactElement {
  const value = useMemo(() => ({ actor, log: new EventLog(actor as GameActor) }), [actor]);
  useLayoutEffect(() => value.log.start(), [value]);
  return <InspectorContext.Provider value={value}>{children}</InspectorContext.Provider>;
}

function Parts({ actor }: { actor: AnyActorRef }): ReactElement {
  const snapshot = useLogState((state) => state.snapshot);
  return (
    <>
      <header>
        <h2>Inspector</h2>
        <div className="gh-inspector-status">
          <code>{stateOf(snapshot)}</code>
        </div>
      </header>
      <Statechart actor={actor} />
      <figure className="gh-position">
        <figcaption>
          <b>Context</b>
        </figcaption>
        <pre
          translate="no"
          role="group"
          aria-label="Context"
          tabIndex={0}
          onKeyDown={keepScrollKeys}
        >
          {JSON.stringify(summarize(snapshot.context), null, 1)}
        </pre>
      </figure>
      <Tabs pages={{ Log: <Log /> }} />
    </>
  );
}
