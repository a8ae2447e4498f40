import type { GameActor, GameSnapshot } from '@games/core/kit';
import type { AnyEventObject, AnyStateNode, AnyTransitionDefinition, StateValue } from 'xstate';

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

/** Calls `listener` after each macrostep of an actor. Returns a function that unsubscribes. */
export function onMacrostep(actor: GameActor, listener: (step: Macrostep) => void): () => void {
  let before = actor.getSnapshot();
  let microsteps: Microstep[] = [];
  let rejection: string | undefined;

  const rejections = actor.on('rejected', ({ error }) => {
    rejection = error.message;
  });
  const inspection = actor.system.inspect((inspected) => {
    if (inspected.actorRef !== actor.ref) return;
    if (inspected.type === '@xstate.microstep') {
      const snapshot = inspected.snapshot as GameSnapshot;
      microsteps.push({ transitions: inspected._transitions, snapshot });
    } else if (inspected.type === '@xstate.snapshot') {
      const { event } = inspected;
      const step = { event, before, after: actor.getSnapshot(), microsteps, rejection };
      [before, microsteps, rejection] = [step.after, [], undefined];
      listener(step);
    }
  });
  return () => {
    rejections.unsubscribe();
    inspection.unsubscribe();
  };
}

export const transitionsOf = ({ microsteps }: Macrostep): AnyTransitionDefinition[] =>
  microsteps.flatMap(({ transitions }) => transitions);

/** Whether no transition took the event. A game's `always [wasRefused]` only reports just that. */
export const isIgnored = (step: Macrostep): boolean =>
  transitionsOf(step).every(({ guard }) => guard === 'wasRefused');

/** The paths of the states that its transitions led to, in order. */
export const targetsOf = (step: Macrostep): string[] =>
  transitionsOf(step).flatMap(({ target = [] }) => target.map(pathOf));

/** The paths of the states that it entered, even if only on the way through. */
export function enteredBy(step: Macrostep): string[] {
  const entered = step.microsteps.flatMap(({ snapshot }, index) => {
    const previous = step.microsteps[index - 1]?.snapshot ?? step.before;
    return activePaths(snapshot.value).filter((path) => !previous.matches(path));
  });
  return [...new Set([...targetsOf(step), ...entered])];
}

function activePaths(value: StateValue): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value).flatMap(([name, inner = {}]) => [
    name,
    ...activePaths(inner).map((path) => `${name}.${path}`),
  ]);
}

/** The innermost active state, such as `animating.sliding`. */
export function stateOf({ value }: { value: StateValue }): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([name, inner = '']) => `${name}.${stateOf({ value: inner })}`)
    .join();
}

export const pathOf = ({ path }: AnyStateNode): string => path.join('.');

/** XState adds actions of its own, such as those that set a timer. They have no name. */
export const actionNames = (actions: readonly unknown[]): string[] =>
  actions.flatMap((action) => {
    const name = typeof action === 'object' ? (action as { type?: unknown }).type : action;
    return typeof name === 'string' && !name.startsWith('xstate.') ? name : [];
  });
