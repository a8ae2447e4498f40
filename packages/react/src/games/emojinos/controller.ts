import { type Cell, type machine, type Move, type Rewrite, type Rule } from '@games/emojinos';
import { EMPTY, VARIABLES } from '@games/emojinos/language';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { sendWhenPrepared, useSelector, type GameSession } from '../../kit/index.ts';
import { isSameCell } from './board/camera.ts';
import type { UiState, UiStore } from './ui-store.ts';
import {
  chainOf,
  isSameView,
  refusalReason,
  viewOf,
  weakMemo,
  type Snapshot,
  type ViewState,
} from './view-state.ts';

const PALETTE_SIZE = 100;
const DEFAULT_TILE = '🌱';

/** The running game and its UI state, which all the parts of one mounted Emojinos share. */
export interface EmojinosController extends GameSession<typeof machine> {
  store: UiStore;
}

export const EmojinosContext = createContext<EmojinosController | undefined>(undefined);

export function useEmojinos(): EmojinosController {
  const controller = useContext(EmojinosContext);
  if (!controller) throw new Error('This part must be inside <Emojinos>.');
  return controller;
}

export const useSnapshot = <T>(select: (snapshot: Snapshot) => T): T =>
  useSelector(useEmojinos().actor, select);

export const useViewState = (): ViewState => useSelector(useEmojinos().actor, viewOf, isSameView);

export const useUiStore = <T>(select: (ui: UiState) => T): T =>
  useStore(useEmojinos().store, select);

/** Whether the player has aimed or moved. */
export function useHasBegun(): boolean {
  const isAimed = useUiStore((ui) => (ui.cursor ?? ui.dragged ?? ui.refusal) !== undefined);
  return useSnapshot(({ context }) => context.record.moves.length > 0) || isAimed;
}

export const currentView = ({ actor }: EmojinosController): ViewState =>
  viewOf(actor.getSnapshot());

/** The tiles that the rules mention, with those in patterns first. */
const tilesOf = weakMemo((rules: readonly Rule[]) => {
  const cells = [...rules.flatMap((rule) => rule.pattern), ...rules.flatMap((rule) => rule.result)];
  const tiles = [...new Set(cells)].filter((cell) => cell !== EMPTY && !VARIABLES.includes(cell));
  return tiles.slice(0, PALETTE_SIZE);
});

const handOrderOf = ({ position, viewer }: ViewState, { handOrders }: UiState): number[] =>
  position.players[viewer]?.hand.map((_, slot) => handOrders[viewer]?.[slot] ?? slot) ?? [];

/** What there is to choose from: the hand, or the sandbox's palette. `EMPTY` is the eraser. */
export function choicesOf(view: ViewState, ui: UiState): (string | null)[] {
  const { mode, rules, players } = view.position;
  if (mode !== 'sandbox') {
    return handOrderOf(view, ui).map((slot) => players[view.viewer]?.hand[slot] ?? null);
  }
  const tiles = [...new Set([...ui.addedTiles, ...tilesOf(rules)])];
  return [...(ui.brush ? [EMPTY] : []), ...(tiles.length > 0 ? tiles : [DEFAULT_TILE])];
}

/** The index of the choice that is held, or -1 if there is nothing to hold. */
export function heldIndex(view: ViewState, ui: UiState): number {
  const choices = choicesOf(view, ui);
  const chosen = view.position.mode === 'sandbox' ? choices.indexOf(ui.paletteTile ?? '') : ui.slot;
  if (choices[chosen]) return chosen;
  // A slot that is about to be filled again stays the chosen one.
  if (view.phase !== 'rest' && chosen >= 0) return -1;
  return choices.findIndex((tile) => tile !== null && tile !== EMPTY);
}

export const heldTile = (view: ViewState, ui: UiState): string | undefined =>
  choicesOf(view, ui)[heldIndex(view, ui)] ?? undefined;

export function choose(controller: EmojinosController, index: number): void {
  const paletteTile = choicesOf(currentView(controller), controller.store.getState())[index];
  if (paletteTile) controller.store.setState({ slot: index, paletteTile, refusal: undefined });
}

interface Aim {
  tile?: string;
  cursor?: Cell;
  /** The held tile at the cursor, if it can be placed there. */
  move?: Move;
  /** The chain that it would trigger. */
  steps: Rewrite[];
}

export function useAim(): Aim {
  const view = useViewState();
  const tile = useUiStore((ui) => heldTile(view, ui));
  const cursor = useUiStore((ui) => ui.cursor);
  const brush = useUiStore((ui) => ui.brush);
  const canPlace = !brush && tile && cursor && !refusalReason(cursor, view);
  const move = canPlace ? { tile, ...cursor } : undefined;
  return { tile, cursor, move, steps: move ? chainOf(view.position, move) : [] };
}

export function aim({ store }: EmojinosController, cursor: Cell | undefined): void {
  if (!isSameCell(cursor, store.getState().cursor)) store.setState({ cursor, refusal: undefined });
}

/** Places the held tile, or paints with it. The machine decides whether the move is refused. */
export function place(controller: EmojinosController, { x, y }: Cell): void {
  const { store } = controller;
  const [view, ui] = [currentView(controller), store.getState()];
  if (ui.brush) {
    ui.brush.paint({ x, y });
    return;
  }
  // Nothing is held only during a chain or with an empty hand, when any tile is refused.
  const move = { tile: heldTile(view, ui) ?? DEFAULT_TILE, x, y };
  const text = refusalReason(move, view);
  if (text) {
    // The machine would take it as the move of a player at another device.
    const isOthers =
      view.viewer !== view.position.turn && controller.actor.getSnapshot().matches('idle');
    if (isOthers) store.setState({ refusal: { text, cell: move } });
    else controller.play(move);
    return;
  }
  store.setState(reorderHand(view, ui));
  sendWhenPrepared(controller.actor, { type: 'move', move });
}

/**
 * Of two identical tiles, the rules play the first. Swapping their slots changes nothing on screen,
 * and makes the tile that the player selected the one that leaves the hand.
 */
function reorderHand(view: ViewState, ui: UiState): Pick<UiState, 'slot' | 'handOrders'> {
  const slot = heldIndex(view, ui);
  const order = handOrderOf(view, ui);
  const first = view.position.players[view.viewer]?.hand.indexOf(heldTile(view, ui) ?? '') ?? -1;
  const handOrders = [...ui.handOrders];
  if (first >= 0) {
    handOrders[view.viewer] = order.with(order.indexOf(first), order[slot] ?? 0).with(slot, first);
  }
  return { slot, handOrders };
}
