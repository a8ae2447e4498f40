import type { GameContext } from '@games/core';
import { keyOf } from './placing.ts';
import { pointsOf } from './turn.ts';
import type { Change, Effect, Move, Placed, State } from './types.ts';

type Tiles = Map<number, Placed>;

/**
 * The game as the player sees it, with only the first `shown` effects of the last move done.
 * `state` is already at the end of them, so the others are taken back.
 */
export function positionOf({
  state,
  effects,
  shown,
}: Pick<GameContext<State, Move, Effect>, 'state' | 'effects' | 'shown'>): State {
  const [placement] = effects;
  if (placement?.type !== 'place' || shown >= effects.length) return state;
  const pending = effects.slice(Math.max(shown, 1));
  const turn = placement.player;
  const player = state.players[turn];
  const hand = [...(player?.hand ?? [])];
  const tiles: Tiles = new Map(state.tiles.map((placed) => [keyOf(placed), placed]));
  let { bag, draws } = state;

  for (const effect of pending.toReversed()) {
    if (effect.type === 'rewrite') takeBack(tiles, effect.changes);
    if (effect.type === 'earn') draws -= effect.draws;
    if (effect.type === 'draw') {
      hand[effect.slot] = null;
      bag = [effect.tile, ...bag];
      draws++;
    }
  }
  return {
    ...state,
    tiles: [...tiles.values()].sort((a, b) => keyOf(a) - keyOf(b)),
    players: state.players.with(turn, { hand, score: (player?.score ?? 0) - pointsOf(pending) }),
    turn,
    bag,
    draws,
  };
}

function takeBack(tiles: Tiles, changes: Change[]): void {
  for (const change of changes) {
    if (change.type !== 'remove') tiles.delete(keyOf(change));
  }
  for (const change of changes) {
    if (change.type === 'arrive') continue;
    const { x, y } = change.type === 'move' ? change.from : change;
    tiles.set(keyOf({ x, y }), { tile: change.type === 'change' ? change.was : change.tile, x, y });
  }
}
