import { createContext, memo, useContext, type ReactElement, type ReactNode } from 'react';
import { useTranslate } from '../../kit/index.ts';

interface GridProps {
  size: number;
  cells: readonly number[];
  describedBy: string;
}

const Cell = memo(function Cell({ value }: { value: number }): ReactElement {
  const t = useTranslate();
  return (
    <div role="gridcell" className="gh-2048-cell" aria-label={value === 0 ? t('empty') : undefined}>
      <Tile value={value} />
    </div>
  );
});

/**
 * Each tile is the content of its grid cell, and does not float above the grid. So a screen reader
 * reads the same elements that are seen, and fast play can leave no stray tile behind.
 */
export const Grid = memo(function Grid({ size, cells, describedBy }: GridProps): ReactElement {
  const t = useTranslate();
  return (
    <div
      className="gh-2048-grid"
      role="grid"
      aria-label={t('2048 board, {size} by {size}', { size })}
      aria-describedby={describedBy}
      aria-readonly="true"
      tabIndex={0}
    >
      {Array.from({ length: size }, (_, row) => (
        <div key={row} role="row">
          {cells.slice(row * size, (row + 1) * size).map((value, column) => (
            <Cell key={column} value={value} />
          ))}
        </div>
      ))}
    </div>
  );
});

/** Tiles above 2¹⁷ have the colours of 2¹⁷. */
const HIGHEST_RANK = 17;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export interface TileProps {
  /** Draws a tile, in place of its colour and number. What it returns fills the tile's square. */
  renderTile?: (value: number) => ReactNode;
}

export const TileContext = createContext<TileProps['renderTile']>(undefined);

/** The CSS classes with a tile's colours. */
export const colourClassOf = (value: number): string =>
  `gh-2048-ink gh-2048-ink-${Math.min(Math.log2(value), HIGHEST_RANK)}`;

/** One tile. With `value` 0 it is rendered but invisible, so that a move adds and removes no element. */
export function Tile({ value }: { value: number }): ReactElement {
  const renderTile = useContext(TileContext);
  if (value === 0) return <div className="gh-2048-tile" />;
  if (renderTile) {
    return (
      <div className="gh-2048-tile gh-host" data-custom="" role="img" aria-label={String(value)}>
        {renderTile(value)}
      </div>
    );
  }
  const isExact = value < 10_000_000;
  const digits = isExact ? String(value) : COMPACT.format(value);
  const wraps = isExact && digits.length > 4;
  return (
    <div
      className={`gh-2048-tile ${colourClassOf(value)}`}
      data-length={digits.length}
      data-sealed={value >= 2048 || undefined}
      data-folds={wraps || undefined}
    >
      {wraps ? (
        <span>
          <span>{digits.slice(0, -3)}</span>
          <wbr />
          <span>{digits.slice(-3)}</span>
        </span>
      ) : (
        digits
      )}
    </div>
  );
}

/** A tile on its own, outside the board. */
export function TileIcon({
  value,
  isReached,
}: {
  value: number;
  isReached?: boolean;
}): ReactElement {
  return (
    <div className="gh-2048-emblem" data-reached={isReached}>
      <Tile value={value} />
    </div>
  );
}
