import { tracksOf, type State } from '@games/bubble-jam';

/** The fraction of a track, at its end, where the chain is dangerous. */
const ZONE = 0.25;

/** For each lane: 0 while its chain is far from the jar, and 1 when it reaches it. */
export const dangersIn = (state: State): number[] =>
  tracksOf(state).map(({ length }, lane) => {
    const left = 1 - (state.lanes[lane]?.bubbles[0]?.at ?? 0) / length;
    return Math.max(1 - left / ZONE, 0);
  });

export const isInDanger = (state: State): boolean => Math.max(...dangersIn(state)) > 0.4;
