import { createContext, useContext, type ReactElement, type ReactNode } from 'react';

/** Every tile past 2¹⁷ has that one's colours. */
const HIGHEST_RANK = 17;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export interface TileProps {
  /** Draws a tile, in place of its colour and number. What it gives fills the tile's square. */
  renderTile?: (value: number) => ReactNode;
}

export const TileContext = createContext<TileProps['renderTile']>(undefined);

/** The class that gives a tile's colours. */
export const inkOf = (value: number): string =>
  `gh-2048-ink-${Math.min(Math.log2(value), HIGHEST_RANK)}`;

/** One tile. With `value` 0 it is there but unseen, so that a move adds and removes no element. */
export function Tile({ value }: { value: number }): ReactElement {
  const renderTile = useContext(TileContext);
  if (value === 0) return <div className="gh-2048-tile" />;
  if (renderTile) {
    return (
      <div className="gh-2048-tile" data-custom="" role="img" aria-label={String(value)}>
        {renderTile(value)}
      </div>
    );
  }
  const isExact = value < 10_000_000;
  const digits = isExact ? String(value) : COMPACT.format(value);
  const folds = isExact && digits.length > 4;
  return (
    <div
      className={`gh-2048-tile ${inkOf(value)}`}
      data-length={digits.length}
      data-sealed={value >= 2048 || undefined}
      data-folds={folds || undefined}
    >
      {folds ? (
        <span>
          <span>{digits.slice(0, -3)}</span>
          <wbr />
          {digits.slice(-3)}
        </span>
      ) : (
        digits
      )}
    </div>
  );
}
