import { rules, type State } from '@games/2048';
import { effectsOf, pointsOf } from './effects.ts';
import type { Context2048 } from './session.ts';

export const sizeName = (size: number): string => `${size}×${size}`;

function place(cell: number, size: number): string {
  return `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
}

export function readBoard({ cells, size, score }: State): string {
  const rows = Array.from({ length: size }, (_, row) => {
    const values = cells.slice(row * size, (row + 1) * size).map((value) => value || 'empty');
    return `Row ${row + 1}: ${values.join(', ')}.`;
  });
  return `${rows.join(' ')} Score ${score}.`;
}

function describeMove({ state, effects }: Context2048): string {
  const [slide] = effectsOf(effects, 'slide');
  const [spawn] = effectsOf(effects, 'spawn');
  if (!slide || !spawn) return 'Playing on.';
  const made = effectsOf(effects, 'merge').map(({ value }) => value);
  const merged = pointsOf(effects) > 0 ? ` Made ${made.join(', ')}. Score ${state.score}.` : '';
  return `Moved ${slide.direction}.${merged} New ${spawn.value} at ${place(spawn.cell, state.size)}.`;
}

/** What a screen reader says after each change. */
export function narrate(context: Context2048): string {
  const { state, cause } = context;
  switch (cause) {
    case 'start':
      return `New game. ${readBoard(state)}`;
    case 'load':
      return `Game restored. ${readBoard(state)}`;
    case 'undo':
      return `Move undone. ${readBoard(state)}`;
    case 'seek':
      return `After move ${context.record.moves.length}. ${readBoard(state)}`;
    default: {
      const endings = { playing: '', won: ` You made ${state.goal}!`, lost: ' Game over.' };
      return describeMove(context) + endings[rules.status(state)];
    }
  }
}
