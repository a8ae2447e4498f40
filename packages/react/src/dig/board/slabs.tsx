import type { Cell, State } from '@games/dig';
import { memo, type ReactElement, type ReactNode } from 'react';
import { Item } from '../art/tiles.tsx';
import type { Atlas, Slab } from './atlas.ts';
import { UNIT } from './outline.ts';

/** An SVG that lies over a slab's cells. */
export function Over(props: { slab: Slab; className: string; children: ReactNode }): ReactElement {
  const { x, y, width, height, tile } = props.slab;
  return (
    <svg
      className={props.className}
      data-tile={tile}
      viewBox={`0 0 ${width * UNIT} ${height * UNIT}`}
      style={{ left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` }}
    >
      {props.children}
    </svg>
  );
}

export const placeOf = ({ x, y }: Cell): { left: string; top: string } => ({
  left: `${x}em`,
  top: `${y}em`,
});

/** @param tile What is there now: a rock cracks. */
export const Piece = memo(function Piece({
  slab,
  tile,
}: {
  slab: Slab;
  tile: string;
}): ReactElement {
  if (!slab.marks) {
    return (
      <div className="gh-dig-cell" data-tile={tile} style={placeOf(slab)}>
        <Item tile={tile} />
      </div>
    );
  }
  return (
    <Over slab={slab} className="gh-dig-slab">
      <path d={slab.outline} />
      <path d={slab.face} />
      <path d={slab.marks} />
    </Over>
  );
});

interface SlabsProps {
  atlas: Atlas;
  shaft: State['shaft'];
  /** The top left and bottom right of what can come into view. */
  from: Cell;
  to: Cell;
}

export function Slabs({ atlas, shaft, from, to }: SlabsProps): ReactElement {
  return (
    <>
      {atlas.within(from, to).map((slab) => {
        const tile = shaft[slab.anchor.y]?.[slab.anchor.x] ?? '.';
        return tile !== '.' && <Piece key={slab.key} slab={slab} tile={tile} />;
      })}
    </>
  );
}
