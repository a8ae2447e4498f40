import type { GameContext } from '@games/core';
import { keyOf, playerOf, pointsOf, withMade } from './turn.ts';
import type { Effect, Move, Placed, State } from './types.ts';

type Context = Pick<GameContext<State, Move, Effect>, 'before' | 'state' | 'effects' | 'shown'>;
type Tiles = Map<number, Placed>;

/**
 * Caches how far each chain has been applied, so that showing a step does not redo the earlier
 * ones.
 */
const progress = new WeakMap<Effect[], { shown: number; tiles: Tiles }>();

/**
 * The state as the player sees it, with only the first `shown` effects of the last move applied.
 * Earned and drawn tiles appear together, at the end.
 */
export function positionOf({ before, state, effects, shown }: Context): State {
  const [placement] = effects;
  if (placement?.type !== 'place' || shown >= effects.length) return state;
  if (shown === 0) return before;

  let known = progress.get(effects);
  if (!known || known.shown > shown) {
    known = { shown: 0, tiles: new Map(before.tiles.map((placed) => [keyOf(placed), placed])) };
  }
  const { tiles } = known;
  for (const effect of effects.slice(known.shown, shown)) apply(tiles, effect);
  progress.set(effects, { shown, tiles });

  const { hand, score } = playerOf(before);
  const played = hand.indexOf(placement.tile);
  const player = {
    hand: hand.map((tile, slot) => (slot === played ? null : tile)),
    score: score + pointsOf(effects.slice(0, shown)),
  };
  return {
    ...before,
    tiles: [...tiles.values()].sort((a, b) => keyOf(a) - keyOf(b)),
    players: before.players.with(before.turn, player),
    ...(before.orders && { orders: withMade(before.orders, effects.slice(0, shown)) }),
  };
}

function apply(tiles: Tiles, effect: Effect): void {
  const put = ({ tile, x, y }: Placed): void => {
    tiles.set(keyOf({ x, y }), { tile, x, y });
  };
  if (effect.type === 'place') put(effect);
  if (effect.type !== 'rewrite') return;

  for (const change of effect.changes) {
    if (change.type === 'remove') tiles.delete(keyOf(change));
    if (change.type === 'move') tiles.delete(keyOf(change.from));
  }
  for (const change of effect.changes) {
    if (change.type !== 'remove') put(change);
  }
}
