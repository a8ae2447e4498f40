import type { StateValue } from 'xstate';

/** The innermost active state, such as `animating.sliding`. */
export function stateOf({ value }: { value: StateValue }): string {
  if (typeof value === 'string') return value;
  return Object.entries(value)
    .map(([name, inner = '']) => `${name}.${stateOf({ value: inner })}`)
    .join();
}
