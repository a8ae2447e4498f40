import type { ReactElement } from 'react';
import { useDesk } from '../desk/game.ts';
import { Tile } from '../tile.tsx';

/** The tile that is being dragged. It is drawn apart from the hand, which would clip it. */
export function Carried(): ReactElement | undefined {
  const carried = useDesk((desk) => desk.carried);
  return (
    carried && (
      <div className="gh-emo-carried" style={{ translate: `${carried.left}px ${carried.top}px` }}>
        <Tile tile={carried.tile} />
      </div>
    )
  );
}
