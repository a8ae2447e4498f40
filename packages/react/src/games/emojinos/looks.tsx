// Tables and tile sets, as the properties that the style sheets read. 1em is one cell.
import type { ReactElement } from 'react';
import { defineLooks, phrase } from '../../kit/index.ts';
import { Tile } from './tile.tsx';

/** A round spot at some place in a square, which repeats. */
const spots = (colour: string, radius: number, x: number, y: number, every = 1): string =>
  `radial-gradient(circle at ${x}em ${y}em, ${colour} ${radius}em, transparent ${radius + 0.008}em) 0 0 / ${every}em ${every}em`;

/** A round spot wherever four cells meet. */
const studs = (colour: string, radius: number): string =>
  `radial-gradient(circle, ${colour} ${radius}em, transparent ${radius + 0.008}em) 0.5em 0.5em / 1em 1em`;

const waves = (colour: string, length: number, apart: number): string =>
  `radial-gradient(60% 0.16em at 50% 0, transparent 78%, ${colour} 82% 96%, transparent) 0 0 / ${length}em ${apart}em`;

const BEACH = {
  '--look-hollow': '#7a4a1a2b',
  '--look-lawn': 'light-dark(#e6c687, #857352)',
  '--look-mown': 'light-dark(#dfbc79, #7d6b4b)',
  '--look-wood': 'light-dark(#45a9b8, #22616f)',
  '--look-pattern': [
    spots('#ffffff80', 0.022, 0.93, 0.3, 2),
    spots('#7a4a1a40', 0.016, 0.08, 0.62),
    spots('#e8735a99', 0.035, 2, 1.04, 3),
    waves('light-dark(#ffffff33, #ffffff0d)', 0.5, 0.25),
  ].join(),
};

const POND = {
  '--look-hollow': '#0b4a6b2e',
  '--look-lawn': 'light-dark(#72bfd1, #1f4c63)',
  '--look-mown': 'light-dark(#68b6ca, #1b455b)',
  '--look-wood': 'light-dark(#8f9a94, #4b5754)',
  '--look-pattern': [
    spots('#ffd0e2', 0.045, 1.02, 0.98, 3),
    spots('light-dark(#55ad62, #35804c)', 0.13, 1, 1, 3),
    spots('light-dark(#63b86a, #3c8a52)', 0.1, 2, 2, 3),
    spots('light-dark(#7cc973, #4a9a5c)', 0.06, 2.15, 1.93, 3),
    waves('light-dark(#ffffff40, #ffffff17)', 1, 0.5),
  ].join(),
};

const COURTYARD = {
  '--look-hollow': '#6b24102e',
  '--look-lawn': 'light-dark(#dd9670, #6b3d2e)',
  '--look-mown': 'light-dark(#d48a63, #613528)',
  '--look-wood': 'light-dark(#3f66a8, #2a4170)',
  '--look-pattern': [
    studs('light-dark(#fff6e6, #d9c9ae)', 0.03),
    studs('light-dark(#3f66a8, #4a6bb0)', 0.09),
    studs('light-dark(#f7e3c8, #3a231c)', 0.12),
    'linear-gradient(light-dark(#f7e3c8, #3a231c) 0.03em, transparent 0) 0 -0.015em / 1em 1em',
    'linear-gradient(90deg, light-dark(#f7e3c8, #3a231c) 0.03em, transparent 0) -0.015em 0 / 1em 1em',
  ].join(),
};

/** A line around a tile's face, some way in from its edge. */
function border(colour: string, inset: number, width: number): string {
  const [paint, length] = [`linear-gradient(${colour} 0 0)`, `calc(100% - ${2 * inset}em)`];
  return [
    ...['top', 'bottom'].map((side) => `center ${side} ${inset}em / ${length} ${width}em`),
    ...['left', 'right'].map((side) => `${side} ${inset}em center / ${width}em ${length}`),
  ]
    .map((place) => `${paint} ${place} no-repeat`)
    .join();
}

/** A dot near each corner of a tile's face. */
const corners = (colour: string, radius: number, inset: number): string =>
  [inset, 100 - inset]
    .flatMap((x) => [inset, 100 - inset].map((y) => `${x}% ${y}%`))
    .map(
      (at) =>
        `radial-gradient(circle at ${at}, ${colour} ${radius}em, transparent ${radius + 0.008}em)`,
    )
    .join();

const BISCUIT = {
  '--look-face': '#f7d99c',
  '--look-edge': '#b5733a',
  '--look-radius': '0.26em',
  '--look-inlay': `${corners('#b5733a', 0.022, 19)},
    radial-gradient(closest-side, #fbe7b8 82%, #fbe7b800 96%),
    repeating-conic-gradient(#d9963f59 0 6deg, transparent 9deg 12deg, #d9963f59 15deg)`,
};

const PORCELAIN = {
  '--look-face': 'light-dark(#fdfeff, #eaf0f8)',
  '--look-edge': '#3f66b5',
  '--look-radius': '0.09em',
  '--look-inlay': `${corners('#3f66b5', 0.04, 11)}, ${border('#3f66b5', 0.05, 0.018)}, ${border('#8fabdd', 0.09, 0.01)}`,
};

const JADE = {
  '--look-face': '#cdeedb',
  '--look-edge': '#1f8262',
  '--look-radius': '0.12em',
  '--look-inlay': `${corners('#d9a72e', 0.03, 10)}, ${border('#d9a72e', 0.07, 0.02)},
    linear-gradient(125deg, #ffffffb3, transparent 28%, #58b98f4d 46%, #ffffff66 56%, transparent 70%, #3fa67c73)`,
};

const sample = (...tiles: string[]) =>
  function Sample(): ReactElement {
    return (
      <div className="gh-emo-look">
        <div>
          {tiles.map((tile) => (
            <Tile key={tile} tile={tile} />
          ))}
        </div>
      </div>
    );
  };

export default defineLooks(
  {
    id: 'table',
    name: phrase('Table'),
    Preview: sample('🌱'),
    looks: [
      { id: 'lawn', name: phrase('Lawn') },
      { id: 'beach', name: phrase('Beach'), tier: 1, style: BEACH },
      { id: 'pond', name: phrase('Lily pond'), tier: 3, style: POND },
      { id: 'courtyard', name: phrase('Courtyard'), tier: 5, style: COURTYARD },
    ],
  },
  {
    id: 'tiles',
    name: phrase('Tiles'),
    Preview: sample('🌻', '🐝'),
    looks: [
      { id: 'cream', name: phrase('Cream') },
      { id: 'biscuit', name: phrase('Biscuit'), tier: 2, style: BISCUIT },
      { id: 'porcelain', name: phrase('Porcelain'), tier: 4, style: PORCELAIN },
      { id: 'jade', name: phrase('Jade'), tier: 7, style: JADE },
    ],
  },
);
