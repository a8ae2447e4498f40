import type { Cell, State } from '@games/dig';
import type { ReactElement } from 'react';
import { Illustration, phrase, useTranslate } from '../../kit/index.ts';
import { drawCluster, isSlow, Swatch } from './art/tiles.tsx';

const L_SHAPE: Cell[] = [
  ...[0, 1].map((y) => ({ x: 0, y })),
  ...[0, 1, 2].map((x) => ({ x, y: 2 })),
];

const SIZES = [
  [drawCluster('Y', L_SHAPE), phrase('A cluster of four or more breaks at one blow.')],
  [
    drawCluster('B', [{ x: 0, y: 0 }], true),
    phrase('A lone tile takes five blows, and a pair four.'),
  ],
] as const;

const TILES = {
  K: phrase('A rock takes three digs.'),
  H: phrase('A hazard stuns you when you touch it.'),
  D: phrase('A drill digs faster for a while.'),
  S: phrase('A shield stops hazards, and breaks rocks in one dig.'),
};

/** @param only The letters of the special tiles to explain. By default, all. */
export function Legend({ state, only }: { state: State; only?: string }): ReactElement {
  const t = useTranslate();
  return (
    <div className="gh-dig-legend">
      <div>
        <Swatch tiles="R" />
        <p className="gh-note">{t('You can dig a tile that has nothing on top.')}</p>
      </div>
      {isSlow(state) &&
        SIZES.map(([drawing, text]) => (
          <div key={text}>
            <Illustration className="gh-dig-swatch" drawing={drawing} />
            <p className="gh-note">{t(text)}</p>
          </div>
        ))}
      {Object.entries(TILES)
        .filter(([tile]) => only?.includes(tile) ?? true)
        .map(([tile, text]) => (
          <div key={tile}>
            <Swatch tiles={tile} />
            <p className="gh-note">{t(text)}</p>
          </div>
        ))}
    </div>
  );
}
