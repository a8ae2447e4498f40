import { createContext, useContext, type ReactNode, type RefObject } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import type { Session } from '../game/session.ts';
import type { Speech } from './speech.ts';

/** What every part of one mounted game can reach. */
export interface Table {
  session: Session;
  /** Known from the second render on, which comes before the first paint. */
  root: HTMLDivElement | null;
  /** The element around the board, which takes the pointer. */
  surface: RefObject<HTMLDivElement | null>;
  speech: StoreApi<Speech>;
  pageKeys: boolean;
  /** The game is there to be watched. It keeps no score, and offers nothing to do. */
  isReadOnly: boolean;
  /** Whether input is this game's to take. */
  hasFocus: () => boolean;
  /** Focuses the main button of the end or pause screen, or else the board. */
  focusPlay: () => void;
}

export const TableContext = createContext<Table | undefined>(undefined);

/** Whether the game takes no input, since the app has paused it or made it read-only. */
export const HeldContext = createContext(false);

export const MutedContext = createContext(false);

/** What the app adds to the end screen. */
export const AtEndContext = createContext<ReactNode>(undefined);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('This part of a game must be inside <GameRoot>.');
  return table;
}
