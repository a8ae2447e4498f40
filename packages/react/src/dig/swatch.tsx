import { useMemo, type ReactElement } from 'react';
import { Atlas } from './board/atlas.ts';
import { Slabs } from './board/slabs.tsx';

/** One row of tiles, as a picture in a sheet. */
export function Swatch({ tiles }: { tiles: string }): ReactElement {
  const atlas = useMemo(() => new Atlas([tiles]), [tiles]);
  return (
    <div className="gh-dig-swatch" style={{ width: `${tiles.length}em` }} aria-hidden="true">
      <Slabs
        atlas={atlas}
        shaft={[tiles]}
        from={{ x: 0, y: 0 }}
        to={{ x: tiles.length - 1, y: 0 }}
      />
    </div>
  );
}
