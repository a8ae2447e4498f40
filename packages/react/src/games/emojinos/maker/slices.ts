import type { State } from '@games/emojinos';
import { checkPuzzle, type PuzzleProgress, type PuzzleVerdict } from '@games/emojinos/bot';

export type Report =
  { type: 'progress'; progress: PuzzleProgress } | { type: 'verdict'; verdict: PuzzleVerdict };

/** Returns a function that goes on checking a puzzle for some milliseconds, and then reports. */
export function slicesOf(state: State, milliseconds: number): () => Report {
  const steps = checkPuzzle(state);
  return () => {
    const end = performance.now() + milliseconds;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    return step.done
      ? { type: 'verdict', verdict: step.value }
      : { type: 'progress', progress: step.value };
  };
}
