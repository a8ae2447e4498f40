import type { Cell, Effect, State } from '@games/emojinos';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { listenTo } from '../../kit/index.ts';
import { firstCamera, type Camera } from './board/camera.ts';
import { withLazyParts } from './lazy.ts';
import { refusalReason, viewOf, type EmojinosActor } from './view-state.ts';

/** What the player holds and points at. It is no part of the game, so it is never saved or undone. */
export interface UiState {
  /** The selected slot of the hand, in display order. */
  slot: number;
  /** For each player, the index in the rules' hand of the tile that each slot shows. */
  handOrders: number[][];
  /** The selected tile in the sandbox. */
  paletteTile?: string;
  /** The tiles that the player added to the sandbox's palette. `PaletteTools` reads them from storage. */
  addedTiles: string[];
  /** Where the held tile would go. */
  cursor?: Cell;
  hintCell?: Cell;
  /** The cells of the log entry that is hovered or focused. */
  logCells?: readonly Cell[];
  /** The tile being dragged from the hand, in pixels from the game's top left. */
  dragged?: { tile: string; left: number; top: number };
  /** Why an action failed, as a phrase. Each new object is shown, spoken and sounded. */
  refusal?: { text: string; cell?: Cell };
  /** What has happened in the puzzle maker. Each new object is sounded. */
  cue?: { name: 'edit' | 'proven' | 'unproven' };
  /** The latest moves that triggered a chain. */
  log: [move: number, effects: Effect[]][];
  camera: Camera;
  /** Set while `Paint` is on. That button supplies it, so that the painting code loads lazily. */
  brush?: Brush;
  isEditing: boolean;
  /** The editor's text, while it is too long for the config. */
  longText?: string;
  /** On a small screen, the log takes the place of the rules. */
  isLogOpen: boolean;
}

export interface Brush {
  paint: (cell: Cell) => void;
  /**
   * Paints the cells between two pointer positions, and returns whether any changed.
   *
   * @param amends One undo reverts this together with the previous edit.
   */
  stroke: (board: Element, from: PointerEvent, to: PointerEvent, amends: boolean) => boolean;
}

export type UiStore = StoreApi<UiState>;

export function createUiStore(state: State): UiStore {
  return createStore<UiState>(() => ({
    slot: 0,
    handOrders: [],
    addedTiles: [],
    log: [],
    camera: firstCamera(state),
    isEditing: false,
    isLogOpen: false,
  }));
}

const MAX_LOGGED_CHAINS = 6;

/** Calls `listener` with the phrase of each new refusal. Returns a function that unsubscribes. */
export const onRefusal = (store: UiStore, listener: (text: string) => void): (() => void) =>
  store.subscribe(({ refusal }, before) => {
    if (refusal && refusal !== before.refusal) listener(refusal.text);
  });

const CLEARED = {
  hintCell: undefined,
  logCells: undefined,
  refusal: undefined,
};

/** Updates the store as the game changes. Returns a function that unsubscribes. */
export function syncUiStore(actor: EmojinosActor, store: UiStore): () => void {
  /** A fenced board is always shown whole. */
  function keepInView({ fence, tiles }: State, active: readonly Cell[]): void {
    if (fence) return;
    withLazyParts(({ follow }) => {
      store.setState(({ camera }) => ({ camera: follow(camera, tiles, active) }));
    });
  }

  return listenTo(actor, {
    moved({ effects }) {
      const { log } = store.getState();
      const move = actor.getSnapshot().context.record.moves.length;
      const isChain = effects[1]?.type === 'rewrite' || effects[1]?.type === 'halt';
      const longer: UiState['log'] = isChain ? [...log, [move, effects]] : log;
      store.setState({ ...CLEARED, log: longer.slice(-MAX_LOGGED_CHAINS) });
    },
    refused({ move }) {
      const text = refusalReason(move, viewOf(actor.getSnapshot()));
      if (text) store.setState({ refusal: { text, cell: move } });
    },
    replaced({ cause }) {
      const { state, record } = actor.getSnapshot().context;
      const { log } = store.getState();
      if (cause === 'start' || cause === 'load') {
        const tools = state.mode !== 'sandbox' && { brush: undefined, isEditing: false };
        const fresh = { slot: 0, handOrders: [], cursor: undefined, log: [] };
        store.setState({ ...CLEARED, ...tools, ...fresh, camera: firstCamera(state) });
      } else {
        store.setState({
          ...CLEARED,
          log: log.filter(([move]) => move <= record.moves.length),
        });
        keepInView(state, []);
      }
    },
    // The phases of a chain emit no event.
    snapshot(snapshot, last) {
      const { position, step, placement, phase, canPlace } = viewOf(snapshot);
      const before = viewOf(last);
      // "The chain is still playing" is no longer true.
      if (canPlace && !before.canPlace) store.setState({ refusal: undefined });

      const hasChanged = position !== before.position || step !== before.step;
      if (!placement || !hasChanged) return;
      keepInView(position, step?.cells ?? (phase === 'rest' ? [] : [placement]));
    },
  });
}
