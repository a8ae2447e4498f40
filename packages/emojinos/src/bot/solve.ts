import { moves, playerOf, status, takeTurn } from '../turn.ts';
import type { Effect, Move, State } from '../types.ts';

interface Path {
  state: State;
  moves: Move[];
}

function keyOf(state: State): string {
  const tiles = state.tiles.map(({ tile, x, y }) => `${tile}${x} ${y}`);
  return `${tiles.join()} ${playerOf(state).hand.toSorted().join()}`;
}

/**
 * Finds a shortest solution by breadth-first search. Returns `undefined` if there is none.
 *
 * @param allows Filters moves by their effects.
 */
export function solve(
  start: State,
  allows: (effects: Effect[]) => boolean = () => true,
): Move[] | undefined {
  if (status(start) === 'won') return [];
  const queue: Path[] = [{ state: start, moves: [] }];
  const seen = new Set<string>();

  for (const path of queue) {
    for (const move of moves(path.state)) {
      const { state, effects } = takeTurn(path.state, move);
      if (!allows(effects)) continue;
      const outcome = status(state);
      if (outcome === 'won') return [...path.moves, move];
      if (outcome === 'lost') continue;
      const key = keyOf(state);
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ state, moves: [...path.moves, move] });
    }
  }
  return undefined;
}
