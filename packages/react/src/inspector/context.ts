import { useSelector } from '@xstate/react';
import { createContext, useContext, type KeyboardEvent } from 'react';
import type { ActorRefLike, SnapshotFrom } from 'xstate';
import { useStore } from 'zustand';
import type { InspectedGame } from './inspected-game.ts';
import type { EventLog, LogState } from './log/event-log.ts';
import type { TimeControlsActor } from './time/machine.ts';

/** All that a `readOnly` inspector has. */
interface Observed {
  /** The one whose events `log` has. */
  actor: ActorRefLike;
  log: EventLog;
}

export interface InspectorContextValue extends Observed {
  game: InspectedGame;
  timeControls: TimeControlsActor;
}

type AnyValue = Observed & Partial<InspectorContextValue>;

export const InspectorContext = createContext<AnyValue | undefined>(undefined);

export function useObserved(): AnyValue {
  const inspector = useContext(InspectorContext);
  if (!inspector) throw new Error('A part of the inspector was rendered outside it.');
  return inspector;
}

/** For the parts that a `readOnly` inspector lacks. */
export const useInspector = (): InspectorContextValue => useObserved() as InspectorContextValue;

/** Reads the game through the log, which does not cause a render at every tick. */
export const useLogState = <T>(select: (state: LogState) => T): T =>
  useStore(useObserved().log.store, select);

export const useTimeControls = <T>(select: (snapshot: SnapshotFrom<TimeControlsActor>) => T): T =>
  useSelector(useInspector().timeControls, select);

/** While a scrolling box has the focus, its keys must not reach a game that has `pageKeys`. */
export function keepScrollKeys(event: KeyboardEvent): void {
  if (event.target === event.currentTarget) event.stopPropagation();
}
