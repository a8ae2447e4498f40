import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../kit/index.ts';
import { Tile } from './tile.tsx';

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

/** The tiles that the eye sees are the same that a screen reader reads. */
export function Grid({ size, cells, describedBy }: GridProps): ReactElement {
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
}
