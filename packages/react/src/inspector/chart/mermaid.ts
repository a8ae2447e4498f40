import {
  arrowsOf,
  detailsOf,
  resultOf,
  selfTransitionsOf,
  statesIn,
  type ChartState,
  type Transition,
} from './chart.ts';

const ANY = 'any_state';

const idOf = (path: string): string => path.replaceAll(/\W/g, '_');
const indent = (line: string): string => `  ${line}`;

/** Mermaid reads these as syntax, also within a label. */
const escape = (text: string): string =>
  text.replaceAll(/[#:;"<>{}\n]/g, (mark) => `#${mark.charCodeAt(0)};`);

const labelOf = ({ trigger, guard }: Transition): string =>
  escape(guard ? `${trigger} [${guard}]` : trigger);

/** The chart as a Mermaid state diagram. The root's own transitions and actors share one box. */
export function toMermaid(root: ChartState): string {
  const arrows = arrowsOf(root)
    .filter(({ transitions }) => transitions.length > 0)
    .map(({ source, target, transitions }) => {
      return `${idOf(source)} --> ${idOf(target)} : ${transitions.map(labelOf).join('<br>')}`;
    });
  const anywhere = [...detailRows(root), ...root.transitions.map(rowOf)].join('<br>');
  const lines = [
    ...declare(root),
    ...statesIn(root).flatMap(describe),
    ...arrows,
    ...statesIn(root).flatMap(({ path, isFinal }) => (isFinal ? `${idOf(path)} --> [*]` : [])),
    ...(anywhere ? [`state "in any state" as ${ANY}`, `${ANY} : ${anywhere}`] : []),
  ];
  return ['stateDiagram-v2', ...lines.map(indent), ''].join('\n');
}

function declare({ children, initial = '' }: ChartState): string[] {
  const states = children.flatMap((state) => {
    const line = `state "${escape(state.name)}" as ${idOf(state.path)}`;
    return state.children.length > 0 ? [`${line} {`, ...declare(state).map(indent), '}'] : line;
  });
  return [...states, `[*] --> ${idOf(initial)}`];
}

/** A state that has children can hold no text, so it gets a note. */
function describe(state: ChartState): string[] {
  const { path, description, children } = state;
  const rows = [
    ...(description ? [escape(description)] : []),
    ...detailRows(state),
    ...selfTransitionsOf(state).map(rowOf),
  ];
  if (rows.length === 0) return [];
  return [`${children.length > 0 ? 'note right of ' : ''}${idOf(path)} : ${rows.join('<br>')}`];
}

const detailRows = (state: ChartState): string[] =>
  detailsOf(state).map(([keyword, names]) => `${keyword} / ${escape(names)}`);

const rowOf = (transition: Transition): string =>
  `${labelOf(transition)} ${escape(resultOf(transition))}`.trim();
