import type { BoardView } from '@games/react/kit';
import type { ReactElement } from 'react';
import './board.css';
import type { Move, State } from './rules.ts';

export function Board({ state, play }: BoardView<State, Move>): ReactElement {
  const size = Math.sqrt(state.lights.length);
  return (
    <div className="lights-out" role="group" aria-label="Lights">
      {state.lights.map((isOn, cell) => (
        <button
          key={cell}
          type="button"
          tabIndex={0}
          aria-label={`Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`}
          aria-pressed={isOn}
          onClick={() => play(cell)}
        />
      ))}
    </div>
  );
}
