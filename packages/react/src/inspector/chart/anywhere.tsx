import type { ReactElement } from 'react';
import { resultOf, type Transition } from './chart.ts';
import { Label } from './label.tsx';

/** The root's transitions. Those that differ only in their event share a label. */
export function Anywhere({ transitions }: { transitions: Transition[] }): ReactElement {
  const groups = new Map<string, [Transition, ...Transition[]]>();
  for (const transition of transitions) {
    const key = [transition.guard, transition.actions, resultOf(transition)].join();
    const group = groups.get(key);
    groups.set(key, group ? [...group, transition] : [transition]);
  }
  return (
    <div className="gh-chart-anywhere">
      <strong>In any state</strong>
      {[...groups].map(([key, [first, ...alike]]) => (
        <Label key={key} transition={first} alike={alike} result={resultOf(first)} />
      ))}
    </div>
  );
}
