import type { ReactElement } from 'react';
import { Tile } from './tile.tsx';

/** A tile on its own, outside the board. */
export function Emblem({ value, isReached }: { value: number; isReached?: boolean }): ReactElement {
  return (
    <div className="gh-2048-emblem" data-reached={isReached}>
      <Tile value={value} />
    </div>
  );
}
