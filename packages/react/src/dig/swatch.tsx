import type { ReactElement } from 'react';
import { loneTile } from './board/atlas.ts';
import { UNIT } from './board/outline.ts';

/** A row of tiles as a picture, 1em high. */
export function Swatch({ tiles }: { tiles: string }): ReactElement {
  return (
    <svg
      className="gh-dig-swatch"
      viewBox={`0 0 ${tiles.length * UNIT} ${UNIT}`}
      aria-hidden="true"
    >
      {Array.from(tiles, (tile, x) => (
        <g key={x} transform={`translate(${x * UNIT})`}>
          {loneTile(tile).shapes.map(({ d, fill = 'none', stroke, width }, index) => (
            <path key={index} d={d} fill={fill} stroke={stroke} strokeWidth={width} />
          ))}
        </g>
      ))}
    </svg>
  );
}
