import type { Rule } from '@games/emojinos';
import { EMPTY, VARIABLES } from '@games/emojinos/language';
import type { Desk } from './desk.ts';
import { sceneNow, type Game } from './game.ts';
import type { Scene } from './scene.ts';

const PALETTE_SIZE = 100;
const ANY_TILE = '🌱';

const namedTiles = new WeakMap<readonly Rule[], string[]>();

/** The tiles that some rules name, those of their patterns first. */
function tilesOf(rules: readonly Rule[]): string[] {
  let tiles = namedTiles.get(rules);
  if (!tiles) {
    const cells = [
      ...rules.flatMap((rule) => rule.pattern),
      ...rules.flatMap((rule) => rule.result),
    ];
    tiles = [...new Set(cells)].filter((cell) => cell !== EMPTY && !VARIABLES.includes(cell));
    namedTiles.set(rules, (tiles = tiles.slice(0, PALETTE_SIZE)));
  }
  return tiles;
}

const layoutOf = ({ position, viewer }: Scene, { layouts }: Desk): number[] =>
  position.players[viewer]?.hand.map((_, slot) => layouts[viewer]?.[slot] ?? slot) ?? [];

/** What there is to choose from: the hand, or the sandbox's palette. `EMPTY` is the eraser. */
export function choicesOf(scene: Scene, desk: Desk): (string | null)[] {
  const { mode, rules, players } = scene.position;
  if (mode !== 'sandbox') {
    return layoutOf(scene, desk).map((slot) => players[scene.viewer]?.hand[slot] ?? null);
  }
  const tiles = [...new Set([...desk.extras, ...tilesOf(rules)])];
  return [...(desk.isPainting ? [EMPTY] : []), ...(tiles.length > 0 ? tiles : [ANY_TILE])];
}

/** The index of the choice that is held, or -1 if there is nothing to hold. */
export function heldIndex(scene: Scene, desk: Desk): number {
  const choices = choicesOf(scene, desk);
  const chosen = scene.position.mode === 'sandbox' ? choices.indexOf(desk.pick ?? '') : desk.slot;
  if (choices[chosen]) return chosen;
  // A slot that is about to be filled again stays the chosen one.
  if (scene.phase !== 'rest' && chosen >= 0) return -1;
  return choices.findIndex((tile) => tile !== null && tile !== EMPTY);
}

export const heldTile = (scene: Scene, desk: Desk): string | undefined =>
  choicesOf(scene, desk)[heldIndex(scene, desk)] ?? undefined;

export function choose(game: Game, index: number): void {
  const pick = choicesOf(sceneNow(game), game.desk.getState())[index];
  if (pick) game.desk.setState({ slot: index, pick, refusal: undefined });
}

/**
 * Of two like tiles, the rules play the first. This trades their places in the layout, which
 * cannot be seen, so that the one to leave the hand is the one that the player chose.
 */
export function lineUp(scene: Scene, desk: Desk): Pick<Desk, 'slot' | 'layouts'> {
  const slot = heldIndex(scene, desk);
  const layout = layoutOf(scene, desk);
  const first = scene.position.players[scene.viewer]?.hand.indexOf(heldTile(scene, desk) ?? '');
  const layouts = [...desk.layouts];
  if (first !== undefined && first >= 0) {
    layouts[scene.viewer] = layout.with(layout.indexOf(first), layout[slot] ?? 0).with(slot, first);
  }
  return { slot, layouts };
}
