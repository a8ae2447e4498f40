import type { ReactElement } from 'react';
import { KeyList, phrase, useTranslate } from '../../kit/index.ts';
import { Swatch } from './art/tiles.tsx';

const LEGEND = {
  K: phrase('A rock takes three digs.'),
  H: phrase('A hazard stuns you when you touch it.'),
  D: phrase('A drill digs faster for a while.'),
  S: phrase('A shield stops hazards, and breaks rocks in one dig.'),
};

export default function Help(): ReactElement {
  const t = useTranslate();
  return (
    <>
      <p>
        {t(
          'Race to the bottom. A dig clears your tile and all of its colour that are joined to it, and you fall to the next. You can step onto any tile, but can dig only one with nothing on top.',
        )}
      </p>
      <p>
        {t(
          'A step is three times as quick as a dig, so look ahead for the clusters that run deep.',
        )}
      </p>
      <div className="gh-dig-legend">
        {Object.entries(LEGEND).map(([tile, text]) => (
          <div key={tile}>
            <Swatch tiles={tile} />
            <p className="gh-note">{t(text)}</p>
          </div>
        ))}
      </div>
      <KeyList
        keys={[
          [phrase('Step'), '← →', 'A D'],
          [phrase('Dig'), phrase('Space'), '↓', 'S'],
          [phrase('Read the rows ahead to a screen reader'), 'B'],
        ]}
        gamepad={[
          [phrase('Step'), phrase('D-pad'), phrase('Left stick')],
          [phrase('Dig'), 'A', '↓'],
        ]}
      />
    </>
  );
}
