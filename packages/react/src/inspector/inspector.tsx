import {
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { ActorRefLike, AnyActorRef, SnapshotFrom } from 'xstate';
import { useLayoutEffect } from '../hooks.ts';
import { Button } from '../ui/button.tsx';
import type { Appearance } from '../ui/context.ts';
import { ErrorBoundary, ErrorMessage } from '../ui/errors.tsx';
import { ActorList, useActorAt } from './actors/list.tsx';
import { rootsBeside } from './actors/tree.ts';
import { Statechart } from './chart/statechart.tsx';
import {
  InspectorContext,
  useInspector,
  useLogState,
  useTimeControls,
  type InspectorContextValue,
} from './context.ts';
import { CopyButtons } from './copy.tsx';
import { inspectedGameOf } from './inspected-game.ts';
import { EventLog } from './log/event-log.ts';
import { Log } from './log/log.tsx';
import { stateOf } from './macrostep.ts';
import { Observer } from './observer.tsx';
import { Position } from './position.tsx';
import { Send } from './send/send.tsx';
import { Tabs } from './tabs.tsx';
import { TimeControls, Timeline } from './time/controls.tsx';
import { startTimeControls, type TimeControlsActor } from './time/machine.ts';

export interface InspectorProps {
  /** From a game's `onActor` prop, or from `useGame`. The panel is empty until there is one. */
  actor: ActorRefLike | undefined;
  /** More actors to list beside the game's and its session's, such as the app's own machines. */
  actors?: readonly ActorRefLike[];
  /** Shows each actor's chart, context and log, and changes nothing. `actor` may be any machine's. */
  readOnly?: boolean;
  theme?: Appearance['theme'];
  /** More tools, shown beside the copy buttons. */
  children?: ReactNode;
  className?: string;
  style?: CSSProperties;
}

/** Shows a game's machine as it runs, and lets it be frozen, stepped and rewound. */
export function Inspector(props: InspectorProps): ReactElement {
  const { actor, actors, readOnly, theme = 'system', children, className, style } = props;
  return (
    <section
      className={className ? `gh gh-inspector ${className}` : 'gh gh-inspector'}
      style={style}
      aria-label="Inspector"
      data-theme={theme}
      data-keeps-focus=""
    >
      <ErrorBoundary fallback={renderError} resetKeys={[actor]}>
        {actor && readOnly && <Observer actors={[actor, ...(actors ?? [])]}>{children}</Observer>}
        {actor && !readOnly && (
          <Provider actor={actor}>
            <Panel actors={actors}>{children}</Panel>
          </Provider>
        )}
      </ErrorBoundary>
    </section>
  );
}

function renderError(error: Error, retry: () => void): ReactElement {
  return (
    <ErrorMessage title="The inspector cannot run" cause={error.message}>
      <Button onClick={retry}>Try again</Button>
    </ErrorMessage>
  );
}

/** Runs the log and the time controls for a game's actor. */
function Provider({ actor, children }: Pick<InspectorProps, 'actor' | 'children'>): ReactNode {
  const game = useMemo(() => inspectedGameOf(actor), [actor]);
  const [value, setValue] = useState<InspectorContextValue>();
  const previous = useRef<SnapshotFrom<TimeControlsActor>>(undefined);

  useLayoutEffect(() => {
    const log = new EventLog(game.actor, game.session?.clock);
    const stopLog = log.start();
    const { timeControls, stop } = startTimeControls(game, previous.current);
    // The log throttles ticks, and a step's must show at once.
    timeControls.on('stepped', () => {
      log.flush();
    });
    setValue({ actor: game.actor, game, log, timeControls });
    return () => {
      previous.current = timeControls.getSnapshot();
      stopLog();
      stop();
    };
  }, [game]);

  return value && <InspectorContext.Provider value={value}>{children}</InspectorContext.Provider>;
}

function Panel({ actors, children }: Pick<InspectorProps, 'actors' | 'children'>): ReactElement {
  const { game } = useInspector();
  const roots = useMemo(() => rootsBeside(game, actors ?? []), [game, actors]);
  const [chosenKey, choose] = useState<string>();
  const other = useActorAt(roots, chosenKey);
  const charted = other ?? (game.actor as AnyActorRef);
  const panel = useRef<HTMLDivElement>(null);

  function showChart(key: string): void {
    choose(key);
    // In one column the chart is above the list, and may be out of view.
    const chart = panel.current?.querySelector('.gh-chart');
    if (chart && chart.getBoundingClientRect().top < 0) chart.scrollIntoView({ block: 'end' });
  }

  return (
    <div ref={panel} className="gh-inspector-panel">
      <header>
        <h2>Inspector</h2>
        <Status />
      </header>
      <div className="gh-time">
        <TimeControls />
        <Timeline />
      </div>
      <Statechart key={other ? chosenKey : 'game'} actor={charted} />
      <Position />
      <Tabs
        pages={{
          Log: <Log />,
          Send: <Send />,
          Actors: <ActorList roots={roots} charted={charted} onChoose={showChart} />,
        }}
      />
      <footer>
        <CopyButtons charted={charted} />
        {children}
      </footer>
    </div>
  );
}

/** The game's state, and why its clock is stopped if it is. */
function Status(): ReactElement {
  const state = useLogState(({ snapshot }) => stateOf(snapshot));
  const isInThePast = useLogState(({ snapshot }) => snapshot.context.present !== null);
  const isAssisted = useLogState(({ snapshot }) => snapshot.context.record.assisted ?? false);
  const isFrozen = useTimeControls((snapshot) => snapshot.matches('frozen'));
  const stoppedAt = useTimeControls(({ context }) => context.stoppedAt);

  const reason = stoppedAt
    ? `Breakpoint on ${stoppedAt}`
    : isInThePast
      ? 'In the past'
      : isFrozen && 'Frozen';
  return (
    <div className="gh-inspector-status">
      <code>{state}</code>
      {/* A running machine changes state too often to be read out. */}
      <span role="status">
        {reason && (
          <mark>
            <span>{reason}</span>
            <span className="gh-unseen">{`, in ${state}`}</span>
          </mark>
        )}
      </span>
      {isAssisted && <span>Assisted: no best score</span>}
    </div>
  );
}
