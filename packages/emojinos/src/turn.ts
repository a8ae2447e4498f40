import type { Step } from '@games/core';
import { runChain } from './chain/chain.ts';
import { isTile } from './language/rule.ts';
import { drawsFor } from './modes/garden.ts';
import { status } from './modes/status.ts';
import { isOpen, openCells } from './placing.ts';
import type { Effect, Move, Player, State } from './types.ts';

/** Any emoji may be placed in the sandbox, so a few are offered: those that patterns wait for. */
const TILES_OFFERED = 12;
const ANY_TILE = '🌱';

export const playerOf = (state: State): Player =>
  state.players[state.turn] ?? { hand: [], score: 0 };

export const pointsOf = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => sum + (effect.type === 'rewrite' ? effect.points : 0), 0);

export function isLegal(state: State, move: Move): boolean {
  const isHeld = state.mode === 'sandbox' || playerOf(state).hand.includes(move.tile);
  return isHeld && isOpen(state, move) && status(state) === 'playing';
}

export function moves(state: State): Move[] {
  if (status(state) !== 'playing') return [];
  const held =
    state.mode === 'sandbox'
      ? [...state.rules.flatMap(({ pattern }) => pattern.filter(isTile)), ANY_TILE]
      : playerOf(state).hand.filter((tile) => tile !== null);
  const tiles = [...new Set(held)].slice(0, TILES_OFFERED);
  return openCells(state).flatMap(({ x, y }) => tiles.map((tile) => ({ tile, x, y })));
}

/** Plays a legal move: the tile is placed, its chain runs, and the hand is filled again. */
export function takeTurn(state: State, move: Move): Step<State, Effect> {
  const { turn, players } = state;
  const { hand, score } = playerOf(state);
  const chain = runChain(state, move);
  const effects: Effect[] = [{ type: 'place', player: turn, ...move }, ...chain.effects];

  const steps = chain.effects.filter(({ type }) => type === 'rewrite').length;
  const earned = Math.min(drawsFor(steps), state.bag.length - state.draws);
  if (earned > 0) effects.push({ type: 'earn', draws: earned });

  // Earned draws also fill the slots that stayed empty while there were none.
  let { bag } = state;
  let draws = state.draws + earned;
  const played = hand.indexOf(move.tile);
  const refilled = hand.map((held, slot) => {
    if (held !== null && slot !== played) return held;
    const tile = draws > 0 ? bag[0] : undefined;
    if (tile === undefined) return null;
    effects.push({ type: 'draw', tile, slot });
    bag = bag.slice(1);
    draws--;
    return tile;
  });

  return {
    state: {
      ...state,
      tiles: chain.tiles,
      players: players.with(turn, { hand: refilled, score: score + pointsOf(effects) }),
      turn: (turn + 1) % players.length,
      bag,
      draws,
    },
    effects,
  };
}
