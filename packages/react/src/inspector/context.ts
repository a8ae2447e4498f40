import { useSelector } from '@xstate/react';
import { createContext, useContext, type KeyboardEvent } from 'react';
import type { SnapshotFrom } from 'xstate';
import { useStore } from 'zustand';
import type { InspectedGame } from './inspected-game.ts';
import type { EventLog, LogState } from './log/event-log.ts';
import type { TimeControlsActor } from './time/machine.ts';

export interface InspectorContextValue {
  game: InspectedGame;
  log: EventLog;
  timeControls: TimeControlsActor;
}

export const InspectorContext = createContext<InspectorContextValue | undefined>(undefined);

export function useInspector(): InspectorContextValue {
  const inspector = useContext(InspectorContext);
  if (!inspector) throw new Error('A part of the inspector was rendered outside it.');
  return inspector;
}

/** Reads the game through the log, which does not cause a render at every tick. */
export const useLogState = <T>(select: (state: LogState) => T): T =>
  useStore(useInspector().log.store, select);

export const useTimeControls = <T>(select: (snapshot: SnapshotFrom<TimeControlsActor>) => T): T =>
  useSelector(useInspector().timeControls, select);

/** While a scrolling box has the focus, its keys must not reach a game that has `pageKeys`. */
export function keepScrollKeys(event: KeyboardEvent): void {
  if (event.target === event.currentTarget) event.stopPropagation();
}
