import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Subject } from '../runtime/attached-game.ts';
import type { Journal, News } from './log/journal.ts';
import type { Director, Time } from './time/director.ts';

/** What the parts of one inspector share. */
export interface Workbench {
  subject: Subject;
  journal: Journal;
  director: Director;
}

export const WorkbenchContext = createContext<Workbench | undefined>(undefined);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error('A part of the inspector was rendered outside it.');
  return workbench;
}

/** Reads the game as the journal last reported it, which is less often than it ticks. */
export const useNews = <T>(select: (news: News) => T): T =>
  useStore(useWorkbench().journal.news, select);

export const useTime = <T>(select: (time: Time) => T): T =>
  useStore(useWorkbench().director.time, select);
