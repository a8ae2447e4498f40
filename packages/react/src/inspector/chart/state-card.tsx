import { useId, type ReactElement } from 'react';
import { useNews, useTime, useWorkbench } from '../workbench.ts';
import type { ChartState } from './chart.ts';
import type { Box } from './geometry.ts';
import { Label } from './label.tsx';

interface StateCardProps {
  state: ChartState;
  /** The machine starts in it. */
  isFirst: boolean;
  place: Box | undefined;
}

/** A state, with what it does without leaving. Pressing it sets a breakpoint. */
export function StateCard({ state, isFirst, place }: StateCardProps): ReactElement {
  const { path, name, description, entry, transitions, children } = state;
  const { director, subject } = useWorkbench();
  const isActive = useNews(({ snapshot }) => snapshot.matches(path));
  const isMarked = useTime(({ breakpoints }) => breakpoints.includes(path));
  const about = useId();

  return (
    <div
      className="gh-chart-state"
      style={{ left: place?.left, top: place?.top }}
      data-part={path}
      data-parent={children.length > 0 || undefined}
      data-active={isActive || undefined}
    >
      <button
        type="button"
        aria-label={`${path}: breakpoint`}
        aria-describedby={about}
        aria-pressed={isMarked}
        aria-current={isActive}
        disabled={!subject.clock}
        onClick={() => {
          director.toggleBreakpoint(path);
        }}
      >
        {name} {isFirst && <small>initial</small>}
      </button>
      <p id={about}>{description}</p>
      {entry.length > 0 && (
        <span className="gh-chart-label">
          <b>entry</b> <span>/ {entry.join(', ')}</span>
        </span>
      )}
      {transitions.map(
        (transition, index) =>
          transition.target === undefined && <Label key={index} transition={transition} />,
      )}
    </div>
  );
}

/** The outline around a state that has children. */
export function StateFrame({ path, place }: { path: string; place: Box }): ReactElement {
  const isActive = useNews(({ snapshot }) => snapshot.matches(path));
  return (
    <div
      className="gh-chart-frame"
      style={place}
      data-name={path}
      data-active={isActive || undefined}
    />
  );
}
