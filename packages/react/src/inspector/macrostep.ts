import type { GameActor, GameSnapshot } from '@games/core/kit';
import type { AnyEventObject, AnyTransitionDefinition } from 'xstate';
import { pathOf } from './names.ts';

/** Transitions that were taken together, and where they led. */
interface Microstep {
  transitions: AnyTransitionDefinition[];
  snapshot: GameSnapshot;
}

/** All that a machine did about one event, up to where it waits for the next. */
export interface Macrostep {
  event: AnyEventObject;
  before: GameSnapshot;
  after: GameSnapshot;
  microsteps: Microstep[];
  /** Why the event was malformed. */
  rejection: string | undefined;
}

/** Leaves out the one that only reports a move as refused. */
export const transitionsOf = ({ microsteps }: Macrostep): AnyTransitionDefinition[] =>
  microsteps
    .flatMap(({ transitions }) => transitions)
    .filter(({ guard }) => guard !== 'wasRefused');

/** The paths of the states that its transitions led to, in order. */
export const targetsOf = (step: Macrostep): string[] =>
  transitionsOf(step).flatMap(({ target = [] }) => target.map(pathOf));

/** Whether it entered a state, even if only on the way through. */
export function hasEntered(step: Macrostep, path: string): boolean {
  const snapshots = [step.before, ...step.microsteps.map(({ snapshot }) => snapshot)];
  return (
    targetsOf(step).includes(path) ||
    snapshots.some(
      (now, index) => now.matches(path) && snapshots[index - 1]?.matches(path) === false,
    )
  );
}

/** Hears each macrostep of an actor, until the function that it gives is called. */
export function watchMacrosteps(actor: GameActor, hear: (step: Macrostep) => void): () => void {
  let before = actor.getSnapshot();
  let microsteps: Microstep[] = [];
  let rejection: string | undefined;

  const rejections = actor.on('rejected', ({ error }) => {
    rejection = error.message;
  });
  const inspection = actor.system.inspect((news) => {
    if (news.actorRef !== actor.ref) return;
    if (news.type === '@xstate.microstep') {
      microsteps.push({ transitions: news._transitions, snapshot: news.snapshot as GameSnapshot });
    } else if (news.type === '@xstate.snapshot') {
      const step = { event: news.event, before, after: actor.getSnapshot(), microsteps, rejection };
      [before, microsteps, rejection] = [step.after, [], undefined];
      hear(step);
    }
  });
  return () => {
    rejections.unsubscribe();
    inspection.unsubscribe();
  };
}
