import { EMPTY, VARIABLES } from '@games/emojinos/language';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';

/** The places of a domino's pips, on a grid of three by three, for each variable in turn. */
const PIPS = ['4', '08', '048', '0268', '02468', '023568', '0234568'];

export interface TileProps {
  /** Draws the face of a tile, in place of its emoji. The tile is 2em square. */
  renderTile?: (tile: string) => ReactNode;
}

export const TileContext = createContext<TileProps['renderTile']>(undefined);

/** A tile, a variable or an empty cell, 1em square. It is silent: its parent names it. */
export function Tile({ tile }: { tile: string }): ReactElement {
  const renderTile = useContext(TileContext);
  const variable = VARIABLES.indexOf(tile);
  if (tile === EMPTY) return <span className="gh-emo-tile" data-empty aria-hidden="true" />;
  if (variable < 0) {
    return (
      <span className="gh-emo-tile" aria-hidden="true">
        <span>{renderTile?.(tile) ?? tile}</span>
      </span>
    );
  }
  return (
    <span className="gh-emo-tile" data-variable={variable} aria-hidden="true">
      <svg viewBox="-1.4 -1.4 4.8 4.8">
        {Array.from(PIPS[variable] ?? '', Number).map((pip) => (
          <circle key={pip} cx={pip % 3} cy={Math.floor(pip / 3)} r={variable < 2 ? 0.5 : 0.38} />
        ))}
      </svg>
    </span>
  );
}
