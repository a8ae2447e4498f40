import { EMPTY, VARIABLES } from '@games/emojinos/language';
import { createContext, useContext, type ReactElement, type ReactNode } from 'react';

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
      <b>?{variable > 0 && <sub>{variable + 1}</sub>}</b>
    </span>
  );
}
