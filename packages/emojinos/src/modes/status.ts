import type { Status } from '@games/core';
import { hasRoom } from '../placing.ts';
import type { State, Wish } from '../types.ts';

function isMet({ tiles }: State, { tile, count }: Wish): boolean {
  const present = tiles.reduce((sum, placed) => sum + Number(placed.tile === tile), 0);
  return count === 0 ? present === 0 : present >= count;
}

/** The first player's, in a duel. */
export function status(state: State): Status {
  const hasTiles = state.players[state.turn]?.hand.some((tile) => tile !== null);
  const canGoOn = hasRoom(state) && hasTiles;
  switch (state.mode) {
    case 'garden':
      if (!hasTiles) return 'won';
      return canGoOn ? 'playing' : 'lost';
    case 'puzzle':
      if (state.goal.every((wish) => isMet(state, wish))) return 'won';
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
