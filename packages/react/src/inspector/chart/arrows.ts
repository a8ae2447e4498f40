import { statesIn, type ChartState, type Transition } from './chart.ts';

/** All the ways from one state to another, drawn as one line. */
export interface Arrow {
  id: string;
  source: string;
  target: string;
  /** The target is entered whenever the source is. */
  isInitial: boolean;
  transitions: Transition[];
}

/** The root's transitions have none, since they would start from everywhere. */
export function arrowsOf(root: ChartState): Arrow[] {
  return statesIn(root).flatMap(({ path, initial, transitions }) => {
    const targets = new Set([initial, ...transitions.map(({ target }) => target)]);
    return [...targets]
      .filter((target) => target !== undefined)
      .map((target) => ({
        id: `${path} ${target}`,
        source: path,
        target,
        isInitial: target === initial,
        transitions: transitions.filter((transition) => transition.target === target),
      }));
  });
}
