import type { ActorRefFrom, AnyStateMachine, InputFrom } from 'xstate';
import { useLayoutEffect, useSelector } from '../hooks.ts';
import type { Session } from './session.ts';

/** What a child of the session machine works on. */
export type SessionRefs = Pick<Session, 'rules' | 'actor' | 'sessionActor'>;

/** For each session: how many components use each child, by its id. */
const userCounts = new WeakMap<object, Map<string, number>>();

/**
 * Runs a machine as a child of the session while the component is mounted, so that it keeps the
 * game's time and an inspector finds it. Components that name the same machine share one actor.
 * There is no actor at the first render.
 *
 * @param input The machine's own input, which must keep its identity between renders.
 */
export function useSessionChild<Machine extends AnyStateMachine>(
  { rules, actor, sessionActor }: Session,
  machine: Machine,
  input?: Omit<InputFrom<Machine>, keyof SessionRefs>,
  isWanted = true,
): ActorRefFrom<Machine> | undefined {
  const { id } = machine;
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    const counts = userCounts.get(sessionActor) ?? new Map<string, number>();
    userCounts.set(sessionActor, counts);
    function countUsers(change: number): number {
      const count = (counts.get(id) ?? 0) + change;
      counts.set(id, count);
      return count;
    }
    if (countUsers(1) === 1) {
      const refs = { rules, actor, sessionActor };
      sessionActor.send({ type: 'spawn', id, logic: machine, input: { ...refs, ...input } });
    }
    return () => {
      if (countUsers(-1) === 0) sessionActor.send({ type: 'stop', id });
    };
  }, [rules, actor, sessionActor, id, machine, input, isWanted]);
  return useSelector(sessionActor, ({ children }) => children[id]) as
    ActorRefFrom<Machine> | undefined;
}
