import { memo, type CSSProperties, type ReactElement, type RefObject } from 'react';
import { Tile } from './tile.tsx';

interface GridProps {
  size: number;
  cells: readonly number[];
  describedBy: string;
  gridRef: RefObject<HTMLDivElement | null>;
}

const Cell = memo(function Cell({ value }: { value: number }): ReactElement {
  return (
    <div role="gridcell" className="gh-2048-cell" aria-label={value === 0 ? 'empty' : undefined}>
      <Tile value={value} />
    </div>
  );
});

/** The tiles that the eye sees are the same that a screen reader reads. */
export function Grid({ size, cells, describedBy, gridRef }: GridProps): ReactElement {
  return (
    <div
      ref={gridRef}
      className="gh-2048-grid"
      style={{ '--size': size } as CSSProperties}
      role="grid"
      aria-label={`2048 board, ${size} by ${size}`}
      aria-describedby={describedBy}
      aria-rowcount={size}
      aria-colcount={size}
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
}
