import { shallowEqual, useSelector } from '@xstate/react';
import { useMemo } from 'react';
import { useWorkbench } from '../workbench.ts';
import { chartOf, delaysOf, type ChartState } from './chart.ts';

/** The game's chart. It is the same object until one of its delays changes. */
export function useChart(): ChartState {
  const { actor, machine } = useWorkbench().subject;
  const delays = useSelector(actor, ({ context }) => delaysOf(machine, context), shallowEqual);
  return useMemo(() => chartOf(machine.root, delays), [machine, delays]);
}
