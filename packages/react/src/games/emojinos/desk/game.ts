import type { machine } from '@games/emojinos';
import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { GameSession } from '../../../kit/index.ts';
import type { Desk, DeskStore } from './desk.ts';
import { sceneOf, type Scene } from './scene.ts';

/** What every part of one mounted Emojinos can reach, beside the shared table. */
export interface Game extends GameSession<typeof machine> {
  desk: DeskStore;
}

export const GameContext = createContext<Game | undefined>(undefined);

export function useEmojinos(): Game {
  const game = useContext(GameContext);
  if (!game) throw new Error('This part must be inside <Emojinos>.');
  return game;
}

export const useScene = (): Scene => useSelector(useEmojinos().actor, sceneOf);

export const useDesk = <T>(select: (desk: Desk) => T): T => useStore(useEmojinos().desk, select);

export const sceneNow = ({ actor }: Game): Scene => sceneOf(actor.getSnapshot());
