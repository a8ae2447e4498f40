import { openCells, type Cell, type State } from '@games/emojinos';
import { memo, useMemo, type ReactElement } from 'react';
import { useTranslate } from '../../../kit/index.ts';
import { previewOf } from '../desk/aim.ts';
import { nameOf } from '../names.ts';
import { Tile } from '../tile.tsx';
import { isWithin, type Bounds } from './camera.ts';
import { keyOf } from './cell.ts';

/** On a larger board, trying the held tile on every open cell would take too long. */
const MOST_TILES_TRIED = 40;

interface Spot extends Cell {
  tile?: string;
  /** `fires`: the held tile would set off a rule here. */
  offer?: 'open' | 'fires';
}

interface CellsProps extends Bounds {
  position: State;
  /** The tile that could be placed now. */
  held: string | undefined;
}

function spotsOf({ position, held, ...bounds }: CellsProps): Spot[] {
  const { fence, tiles } = position;
  const tries = held !== undefined && tiles.length <= MOST_TILES_TRIED;
  const open = openCells(position).map((cell): Spot => {
    const fires = tries && previewOf(position, { tile: held, ...cell });
    return { ...cell, offer: fires ? 'fires' : 'open' };
  });
  const lawn = fence ? openCells({ fence, tiles: [] }) : [];
  const spots = new Map<string, Spot>();
  for (const spot of [...lawn, ...open, ...tiles]) {
    if (isWithin(spot, bounds)) spots.set(keyOf(spot), spot);
  }
  return [...spots.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** The tiles that the eye sees are the same that a screen reader reads. */
export const Cells = memo(function Cells(props: CellsProps): ReactElement {
  const { left, top } = props;
  const rows = useMemo(() => {
    const byY = new Map<number, Spot[]>();
    for (const spot of spotsOf(props)) byY.set(spot.y, [...(byY.get(spot.y) ?? []), spot]);
    return [...byY];
  }, [props]);

  return (
    <>
      {rows.map(([y, spots]) => (
        <div key={y} role="row" style={{ top: `${y - top}em` }}>
          {spots.map((spot) => (
            <GridCell key={spot.x} {...spot} left={left} />
          ))}
        </div>
      ))}
    </>
  );
});

const GridCell = memo(function GridCell(props: Spot & { left: number }): ReactElement {
  const t = useTranslate();
  const { x, tile, offer, left } = props;
  return (
    <div
      role="gridcell"
      aria-label={tile === undefined ? (offer ? t('open') : t('empty')) : nameOf(t, tile)}
      data-cell={keyOf(props)}
      data-offer={offer}
      style={{ left: `${x - left}em` }}
    >
      {tile !== undefined && <Tile tile={tile} />}
    </div>
  );
});
