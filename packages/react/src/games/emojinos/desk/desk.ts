import type { Cell, Effect, State } from '@games/emojinos';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { firstCamera, type Camera } from '../board/camera.ts';

/** What the player is pointing at and holding. None of it is part of the game. */
export interface Desk {
  /** The chosen slot of the hand, as it is laid out. */
  slot: number;
  /** For each player, the slot of the rules' hand that lies at each place. */
  layouts: number[][];
  /** The sandbox's chosen tile, and those that the player added to its palette. */
  pick?: string;
  extras: string[];
  /** Where the held tile would go. */
  cursor?: Cell;
  /** Where a hint points. */
  tip?: Cell;
  /** The cells of the step that is pointed at in the log. */
  pointed?: readonly Cell[];
  /** A tile on its way from the hand, in pixels from the game's top left. */
  carried?: { tile: string; left: number; top: number };
  /** Why something could not be done, as a phrase. Each new object is shown and said again. */
  refusal?: { text: string; cell?: Cell };
  /** The effects of the latest moves that set off a chain, each after its move's number. */
  log: [move: number, effects: Effect[]][];
  camera: Camera;
  isPainting: boolean;
  isEditing: boolean;
  /** On a small screen, the log takes the place of the rules. */
  isLogOpen: boolean;
}

export type DeskStore = StoreApi<Desk>;

export function createDesk(state: State): DeskStore {
  return createStore<Desk>(() => ({
    slot: 0,
    layouts: [],
    extras: [],
    log: [],
    camera: firstCamera(state),
    isPainting: false,
    isEditing: false,
    isLogOpen: false,
  }));
}
