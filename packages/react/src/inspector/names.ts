import type { AnyStateNode, StateValue } from 'xstate';

export const pathOf = ({ path }: AnyStateNode): string => path.join('.');

/** The innermost active state, such as `animating.sliding`. */
export function stateOf({ value }: { value: StateValue }): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([name, inner = '']) => `${name}.${stateOf({ value: inner })}`)
    .join();
}

/** XState adds actions of its own, such as those that set a timer. They have no name. */
export const namesOf = (actions: readonly unknown[]): string[] =>
  actions.filter((action) => typeof action === 'string');
