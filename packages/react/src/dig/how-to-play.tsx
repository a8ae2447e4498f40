import type { ReactElement } from 'react';
import { Help } from '../shared/frame/help.tsx';
import { Swatch } from './swatch.tsx';

const LEGEND = {
  K: 'A rock takes three digs.',
  H: 'A hazard stuns you when you touch it.',
  D: 'A drill digs faster for a while.',
  S: 'A shield stops hazards, and breaks rocks in one dig.',
};

export function HowToPlay(): ReactElement {
  return (
    <Help
      keys={[
        ['Step', '← →', 'A D'],
        ['Dig', 'Space', '↓', 'S'],
        ['Read the rows ahead to a screen reader', 'B'],
      ]}
    >
      <p>
        Race to the bottom. A dig clears your tile and all of its colour that are joined to it, and
        you fall to the next. You can step onto any tile, but can dig only one with nothing on top.
      </p>
      <p>A step is three times as quick as a dig, so look ahead for the clusters that run deep.</p>
      <div className="gh-dig-legend">
        {Object.entries(LEGEND).map(([tile, text]) => (
          <div key={tile}>
            <Swatch tiles={tile} />
            <p className="gh-note">{text}</p>
          </div>
        ))}
      </div>
    </Help>
  );
}
