import type { Status, Step } from '@games/core';
import { runChain } from './chain/chain.ts';
import { isTile } from './language/rule.ts';
import { MAX_TILES } from './limits.ts';

import type { Cell, Effect, Goal, Move, Order, Player, State } from './types.ts';

type Layout = Pick<State, 'tiles' | 'fence'>;

/** How far from the board's first cell a tile can be placed. */
export const MAX_DISTANCE = 1_000_000;

export const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** One number for a cell. They sort in reading order. */
export const keyOf = ({ x, y }: Cell): number => y * 4 * MAX_DISTANCE + x;

function isInside({ fence }: Layout, { x, y }: Cell): boolean {
  if (!fence) return Math.max(Math.abs(x), Math.abs(y)) <= MAX_DISTANCE;
  return x >= 0 && y >= 0 && x < fence.width && y < fence.height;
}

function hasRoom({ tiles, fence }: Layout): boolean {
  return tiles.length < (fence ? fence.width * fence.height : MAX_TILES);
}

/** A tile goes on an empty cell beside another, or anywhere on an empty board. */
function isOpen(board: Layout, cell: Cell): boolean {
  if (!hasRoom(board) || !isInside(board, cell)) return false;
  const nearest = board.tiles.reduce((least, tile) => Math.min(least, distance(tile, cell)), 2);
  return nearest === 1 || board.tiles.length === 0;
}

/** The cells where a tile may go. An empty board with no fence lists only the origin. */
export function openCells(board: Layout): Cell[] {
  const { tiles, fence } = board;
  if (!hasRoom(board)) return [];
  if (tiles.length === 0) {
    const { width, height } = fence ?? { width: 1, height: 1 };
    return Array.from({ length: width * height }, (_, cell) => ({
      x: cell % width,
      y: Math.floor(cell / width),
    }));
  }

  const seen = new Set(tiles.map(keyOf));
  const open: Cell[] = [];
  for (const { x, y } of tiles) {
    const around = [
      { x, y: y - 1 },
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y + 1 },
    ];
    for (const cell of around) {
      if (isInside(board, cell) && !seen.has(keyOf(cell))) open.push(cell);
      seen.add(keyOf(cell));
    }
  }
  return open;
}

function isMet({ tiles }: State, { tile, count }: Goal): boolean {
  const present = tiles.reduce((sum, placed) => sum + Number(placed.tile === tile), 0);
  return count === 0 ? present === 0 : present >= count;
}

/** In a duel, this is the status of the first player. */
export function status(state: State): Status {
  const hasTiles = state.players[state.turn]?.hand.some((tile) => tile !== null);
  const canGoOn = hasRoom(state) && hasTiles;
  switch (state.mode) {
    case 'garden':
      if (canGoOn) return 'playing';
      // Version 1 has no medals, and is won by playing every tile.
      if (!state.medals) return hasTiles ? 'lost' : 'won';
      return state.medals.some(({ score }) => playerOf(state).score >= score) ? 'won' : 'lost';
    case 'puzzle':
      if (state.goal.every((goal) => isMet(state, goal))) return 'won';
      return canGoOn ? 'playing' : 'lost';
    case 'duel': {
      const [first = 0, second = 0] = state.players.map(({ score }) => score);
      if (canGoOn && Math.max(first, second) < (state.target ?? Infinity)) return 'playing';
      // A tie goes to the player who did not have the first move.
      return first > second ? 'won' : 'lost';
    }
    case 'sandbox':
      return hasRoom(state) ? 'playing' : 'lost';
  }
}

export const playerOf = (state: State): Player =>
  state.players[state.turn] ?? { hand: [], score: 0 };

/** The draws that a chain of this many steps earns. */
export const drawsFor = (steps: number): number => Math.max(0, steps - 1);

export const pointsOf = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => sum + (effect.type === 'rewrite' ? effect.points : 0), 0);

/** The orders, with what these effects made added to the open one. A moved tile is not made. */
export function withMade(orders: readonly Order[], effects: readonly Effect[]): Order[] {
  const [open, ...later] = orders;
  if (!open) return [];
  const { length } = effects
    .flatMap((effect) => (effect.type === 'rewrite' ? effect.changes : []))
    .filter(({ type, tile }) => tile === open.tile && (type === 'change' || type === 'arrive'));
  return [{ ...open, made: Math.min(open.count, open.made + length) }, ...later];
}

export function isLegal(state: State, move: Move): boolean {
  const isHeld = state.mode === 'sandbox' || playerOf(state).hand.includes(move.tile);
  return isHeld && isOpen(state, move) && status(state) === 'playing';
}

/** The sandbox allows any emoji, so `moves` lists a sample: the tiles that patterns name. */
const TILES_OFFERED = 12;
const ANY_TILE = '🌱';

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
  const orders = state.orders && withMade(state.orders, effects);
  const filled = orders?.[0]?.made === orders?.[0]?.count ? orders?.shift() : undefined;
  if (filled) effects.push({ type: 'fill', ...filled });
  const earned = Math.min(drawsFor(steps) + (filled?.draws ?? 0), state.bag.length - state.draws);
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
      ...(orders && { orders }),
    },
    effects,
  };
}
