import { useMemo, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { ActorRefLike } from 'xstate';
import { useLayoutEffect } from '../hooks.ts';
import { combineCleanups } from '../listeners.ts';
import { subjectOf } from '../runtime/attached-game.ts';
import { Button } from '../ui/button.tsx';
import type { Appearance } from '../ui/context.ts';
import { ErrorBoundary, ErrorMessage } from '../ui/errors.tsx';
import { Statechart } from './chart/statechart.tsx';
import { Copy } from './copy/copy.tsx';
import { Journal } from './log/journal.ts';
import { Log } from './log/log.tsx';
import { Position } from './position.tsx';
import { Send } from './send/send.tsx';
import { Status } from './status.tsx';
import { Tabs } from './tabs.tsx';
import { Controls } from './time/controls.tsx';
import { createTime, Director } from './time/director.ts';
import { Scrubber } from './time/scrubber.tsx';
import { WorkbenchContext, type Workbench } from './workbench.ts';

export interface InspectorProps {
  /** From a game's `onActor` prop, or from `useGame`. The panel is empty until there is one. */
  actor: ActorRefLike | undefined;
  theme?: Appearance['theme'];
  /** More tools, which stand beside the copy buttons. */
  children?: ReactNode;
  className?: string;
  style?: CSSProperties;
}

/** Shows a game's machine as it runs, and lets it be frozen, stepped and wound back. */
export function Inspector(props: InspectorProps): ReactElement {
  const { actor, theme = 'system', children, className, style } = props;
  return (
    <section
      className={className ? `gh gh-inspector ${className}` : 'gh gh-inspector'}
      style={style}
      aria-label="Inspector"
      data-theme={theme}
      data-keeps-focus=""
    >
      <ErrorBoundary fallback={explain} resetKeys={[actor]}>
        {actor && <Panel actor={actor}>{children}</Panel>}
      </ErrorBoundary>
    </section>
  );
}

function Panel({ actor, children }: Pick<InspectorProps, 'actor' | 'children'>): ReactElement {
  const [time] = useState(createTime);
  const workbench = useMemo((): Workbench => {
    const subject = subjectOf(actor);
    return { subject, journal: new Journal(subject.actor), director: new Director(subject, time) };
  }, [actor, time]);
  useLayoutEffect(
    () => combineCleanups(workbench.journal.attach(), workbench.director.attach()),
    [workbench],
  );

  return (
    <WorkbenchContext.Provider value={workbench}>
      <div className="gh-inspector-panel">
        <header>
          <h2>Inspector</h2>
          <Status />
        </header>
        <div className="gh-time">
          <Controls />
          <Scrubber />
        </div>
        <Statechart />
        <Position />
        <Tabs pages={{ Log: <Log />, Send: <Send /> }} />
        <footer>
          <Copy />
          {children}
        </footer>
      </div>
    </WorkbenchContext.Provider>
  );
}

function explain(error: Error, retry: () => void): ReactElement {
  return (
    <ErrorMessage title="The inspector cannot run" cause={error.message}>
      <Button onClick={retry}>Try again</Button>
    </ErrorMessage>
  );
}
