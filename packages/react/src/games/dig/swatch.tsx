import type { ReactElement } from 'react';
import { Illustration, placed } from '../../kit/index.ts';
import { loneTile } from './board/atlas.ts';
import { UNIT } from './board/outline.ts';

/** A row of tiles as a picture, 1em high. */
export function Swatch({ tiles }: { tiles: string }): ReactElement {
  const shapes = Array.from(tiles).flatMap((tile, x) =>
    placed(loneTile(tile).shapes, { x: x * UNIT, y: 0 }),
  );
  return (
    <Illustration
      className="gh-dig-swatch"
      drawing={{ box: [0, 0, tiles.length * UNIT, UNIT], shapes }}
    />
  );
}
