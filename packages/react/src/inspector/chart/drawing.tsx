import { useSelector } from '@xstate/react';
import { createContext, Fragment, memo, useContext, useId, type ReactElement } from 'react';
import { useStore, type StoreApi } from 'zustand';
import { useObserved } from '../context.ts';
import type { LogState } from '../log/event-log.ts';
import {
  detailsOf,
  resultOf,
  selfTransitionsOf,
  statesIn,
  type Arrow,
  type ChartState,
  type Transition,
} from './chart.ts';
import type { Layout } from './layout.ts';
import type { Box, Line } from './routes.ts';

/** The active states and the transitions just taken, of the actor whose chart is drawn. */
export type Highlights = Pick<LogState, 'snapshot' | 'taken'>;
type HighlightStore = Pick<StoreApi<Highlights>, 'getState' | 'getInitialState' | 'subscribe'>;

/** Is not set for the game, whose highlights come from the log. */
export const HighlightContext = createContext<HighlightStore | undefined>(undefined);

function useHighlights<T>(select: (highlights: Highlights) => T): T {
  const { log } = useObserved();
  return useStore(useContext(HighlightContext) ?? log.store, select);
}

interface DrawingProps {
  root: ChartState;
  arrows: Arrow[];
  /** Without one, the parts are there to be measured. */
  layout: Layout | undefined;
}

/** Each card is followed by the labels of its arrows, the order in which a screen reader needs them. */
export const Drawing = memo(function Drawing({ root, arrows, layout }: DrawingProps): ReactElement {
  return (
    <>
      {[...(layout?.frames ?? [])].map(([path, place]) => (
        <StateFrame key={path} path={path} place={place} />
      ))}
      <svg aria-hidden="true" width={layout?.width} height={layout?.height}>
        {arrows.map((arrow, index) => {
          const line = layout?.lines[index];
          return line && <ArrowLine key={arrow.id} arrow={arrow} line={line} />;
        })}
      </svg>
      {statesIn(root).map((state) => (
        <Fragment key={state.path}>
          <StateCard
            state={state}
            isInitial={state.path === root.initial}
            place={layout?.places.get(state.path)}
          />
          {arrows
            .filter(({ source }) => source === state.path)
            .map((arrow) => (
              <ArrowLabel key={arrow.id} arrow={arrow} place={layout?.places.get(arrow.id)} />
            ))}
        </Fragment>
      ))}
    </>
  );
});

interface StateCardProps {
  state: ChartState;
  /** The machine starts in it. */
  isInitial: boolean;
  place: Box | undefined;
}

/** A state, with what it does without leaving. In the game's chart, pressing it sets a breakpoint. */
function StateCard({ state, isInitial, place }: StateCardProps): ReactElement {
  const { path, name, description, isFinal, children } = state;
  const { timeControls, game } = useObserved();
  const isGame = useContext(HighlightContext) === undefined && game !== undefined;
  const isActive = useHighlights(({ snapshot }) => snapshot.matches(path));
  const isBreakpoint = useSelector(timeControls, (now) => now?.context.breakpoints.includes(path));
  const descriptionId = useId();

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
        aria-label={isGame ? `${path}: breakpoint` : path}
        aria-describedby={descriptionId}
        aria-pressed={isGame ? isBreakpoint : undefined}
        aria-current={isActive}
        disabled={!isGame || !game.session}
        onClick={() => {
          timeControls?.send({ type: 'breakpoint', path });
        }}
      >
        <span>{`${name} `}</span>
        {isInitial && <small>initial</small>}
        {isFinal && <small>final</small>}
      </button>
      <p id={descriptionId}>{description}</p>
      <Details state={state} />
      {selfTransitionsOf(state).map((transition, index) => (
        <Label
          key={index}
          transition={transition}
          result={transition.target && resultOf(transition)}
        />
      ))}
    </div>
  );
}

function Details({ state }: { state: ChartState }): ReactElement[] {
  return detailsOf(state).map(([keyword, names]) => (
    <span key={keyword} className="gh-chart-label">
      <b>{keyword}</b> <span>{`/ ${names}`}</span>
    </span>
  ));
}

/** The outline around a state that has children. */
function StateFrame({ path, place }: { path: string; place: Box }): ReactElement {
  const isActive = useHighlights(({ snapshot }) => snapshot.matches(path));
  return (
    <div
      className="gh-chart-frame"
      style={place}
      data-name={path}
      data-active={isActive || undefined}
    />
  );
}

function ArrowLabel({ arrow, place }: { arrow: Arrow; place: Box | undefined }): ReactElement {
  const { id, target, isInitial, transitions } = arrow;
  return (
    <div className="gh-chart-labels" style={{ left: place?.left, top: place?.top }} data-part={id}>
      <span className="gh-unseen">{`To ${target}:`}</span>
      {isInitial && (
        <span className="gh-chart-label">
          <span>initial</span>
        </span>
      )}
      {transitions.map((transition, index) => (
        <Label key={index} transition={transition} />
      ))}
    </div>
  );
}

function ArrowLine({ arrow, line }: { arrow: Arrow; line: Line }): ReactElement {
  const { path, tip } = line;
  return (
    <g
      data-taken={useIsTaken(arrow.transitions) || undefined}
      strokeDasharray={arrow.transitions.length === 0 ? 3 : undefined}
    >
      <path d={path} fill="none" stroke="currentcolor" />
      <polygon
        fill="currentcolor"
        points="0,0 8,-4 8,4"
        transform={`translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.out.y, tip.out.x) * 180) / Math.PI})`}
      />
    </g>
  );
}

/** The root's transitions. Those that differ only in their event share a label. */
export function RootTransitions({ root }: { root: ChartState }): ReactElement {
  const isGame = useContext(HighlightContext) === undefined;
  const groups = new Map<string, [Transition, ...Transition[]]>();
  for (const transition of root.transitions) {
    const key = [transition.guard, transition.actions, resultOf(transition)].join();
    const group = groups.get(key);
    groups.set(key, group ? [...group, transition] : [transition]);
  }
  return (
    <div className="gh-chart-anywhere">
      <strong>{isGame ? 'In any state' : `In any state of ${root.name}`}</strong>
      <Details state={root} />
      {[...groups].map(([key, [first, ...similar]]) => (
        <Label key={key} transition={first} similar={similar} result={resultOf(first)} />
      ))}
    </div>
  );
}

interface LabelProps {
  transition: Transition;
  /** Other transitions that differ only in their event. */
  similar?: Transition[];
  /** What it does, where no arrow shows that. */
  result?: string;
}

const useIsTaken = (transitions: Transition[]): boolean =>
  useHighlights(({ taken }) => transitions.some(({ definition }) => taken.includes(definition)));

/** `event [guard]`, highlighted if the transition has just been taken. */
function Label({ transition, similar = [], result }: LabelProps): ReactElement {
  const { guard, actions } = transition;
  const all = [transition, ...similar];
  return (
    <span
      className="gh-chart-label"
      data-taken={useIsTaken(all) || undefined}
      title={actions.length > 0 ? `Actions: ${actions.join(', ')}` : undefined}
    >
      <b>{all.map(({ trigger }) => trigger).join(', ')}</b> {guard && <i>{`[${guard}] `}</i>}
      {result && <span>{result}</span>}
    </span>
  );
}
