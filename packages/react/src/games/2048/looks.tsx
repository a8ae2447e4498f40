import type { ReactElement } from 'react';
import { defineLooks, phrase } from '../../kit/index.ts';
import { TileIcon } from './tiles.tsx';

interface TileSet {
  board: string;
  cell: string;
  radius: string;
  /** The background and the text of each tile from 2 to 2048. */
  colours: [tile: string, ink: string][];
  /** The background of every larger tile. */
  beyond: string;
  /** Background layers over a tile's colour, for which `COLOUR` stands. */
  face: string;
  edge: string;
  glow: string;
}

/** The text of the tiles beyond 2048. */
const BRIGHT = ['#ffd84d', '#ff9d7a', '#ffa3d7', '#a9c0ff', '#7fe3c4', '#ffffff'];

/** The properties that styles/tile-sets.css reads. */
function styleOf({ colours, beyond, face, ...set }: TileSet): Record<string, string> {
  const ranks = [...colours, ...BRIGHT.map((ink) => [beyond, ink])];
  return Object.fromEntries([
    ...Object.entries(set).map(([name, value]) => [`--look-${name}`, value]),
    ...ranks.flatMap(([tile = '', ink], rank) => [
      [`--look-tile-${rank + 1}`, `${face.replace('COLOUR', tile)}, ${tile}`],
      [`--look-ink-${rank + 1}`, ink],
    ]),
  ]) as Record<string, string>;
}

const SWEETS: TileSet = {
  board: 'light-dark(#f6cfdc, #33202e)',
  cell: 'light-dark(#fbe2ea, #412a3b)',
  radius: '28%',
  colours: [
    ['#fffaf2', '#6b3b4c'],
    ['#fff0a8', '#5f4700'],
    ['#b9f0cd', '#0f4d2c'],
    ['#a8e0ff', '#0b4468'],
    ['#d3bcff', '#3d1f80'],
    ['#ffb0d3', '#70103c'],
    ['#ffab5e', '#552200'],
    ['#d6204b', '#ffffff'],
    ['#7d3ad1', '#ffffff'],
    ['#0a7a80', '#ffffff'],
    ['#ffc919', '#472d00'],
  ],
  beyond: '#42210f',
  face: `radial-gradient(20% 7% at 30% 13%, #ffffffd0 60%, transparent),
    repeating-linear-gradient(125deg, #ffffff1a 0 9%, transparent 9% 18%)`,
  edge: `inset 0 -0.12em 0.1em #7a204033, inset 0 0.05em 0.08em #ffffff99,
    0 0.06em 0.06em light-dark(#8a3a5a4d, #00000080)`,
  glow: 'none',
};

const WOOD: TileSet = {
  board: 'light-dark(#8a6040, #2e2017)',
  cell: 'light-dark(#77502f, #21160f)',
  radius: '7%',
  colours: [
    ['#f7e9cc', '#57391a'],
    ['#ebcd98', '#4d2f10'],
    ['#dba968', '#3d2208'],
    ['#d18a55', '#301403'],
    ['#a3482a', '#fff4e0'],
    ['#74291f', '#fff4e0'],
    ['#5b6e2f', '#fff4e0'],
    ['#25655f', '#fff4e0'],
    ['#34508a', '#fff4e0'],
    ['#63376f', '#fff4e0'],
    ['#f0bb32', '#3d2600'],
  ],
  beyond: '#19120e',
  face: `repeating-radial-gradient(260% 40% at 20% 115%, #3a1a0017 0 2%, transparent 5% 11%, #ffffff14 14% 16%, transparent 19% 23%)`,
  edge: `inset 0.04em 0.04em 0 #ffffff4d, inset -0.04em -0.06em 0 #2a12004d, 0 0.06em 0.06em #00000073`,
  glow: '0 0.025em 0 #ffffff40',
};

const NEON: TileSet = {
  board: 'light-dark(#14122b, #08071a)',
  cell: 'light-dark(#1e1b3d, #12102b)',
  radius: '18%',
  colours: [
    ['#161a38', '#b9c7ff'],
    ['#0a2636', '#6fe3ff'],
    ['#082b26', '#4dffc3'],
    ['#162b10', '#a6ff5c'],
    ['#292b0c', '#f4ff52'],
    ['#33240b', '#ffc247'],
    ['#381a10', '#ff9466'],
    ['#3b1221', '#ff7d9c'],
    ['#361038', '#ff80f0'],
    ['#251547', '#c49bff'],
    ['#4c2fb0', '#ffffff'],
  ],
  beyond: '#000000',
  face: 'none',
  edge: 'inset 0 0 0 0.055em, inset 0 0 0.3em -0.04em, 0 0 0.24em -0.04em',
  glow: '0 0 0.35em',
};

const GEMS: TileSet = {
  board: 'light-dark(#3a2c55, #191228)',
  cell: 'light-dark(#2e2245, #241b38)',
  radius: '9%',
  colours: [
    ['#e4edf5', '#2f3d52'],
    ['#f7c9d6', '#66203a'],
    ['#9fe3e0', '#08464a'],
    ['#b9e05f', '#283d00'],
    ['#ffb347', '#4d2600'],
    ['#0b7d4d', '#ffffff'],
    ['#1f56d1', '#ffffff'],
    ['#8236c7', '#ffffff'],
    ['#c7143c', '#ffffff'],
    ['#b5148f', '#ffffff'],
    ['#ffd92e', '#473000'],
  ],
  beyond: '#0e0d14',
  // A flat top, with the light on one corner, between four facets.
  face: `linear-gradient(135deg, #ffffff24 38%, transparent 0) 50% / 76% 76% no-repeat,
    linear-gradient(COLOUR 0 0) 50% / 76% 76% no-repeat,
    conic-gradient(from -45deg, #ffffff80 25%, #00000024 0 50%, #00000059 0 75%, #ffffff40 0)`,
  edge: 'inset 0 0 0 0.025em #ffffff66, 0 0.06em 0.08em #00000080',
  glow: 'none',
};

function Tiles(): ReactElement {
  return (
    <div className="gh-2048-look">
      {[2, 4, 8, 16, 32, 64].map((value) => (
        <TileIcon key={value} value={value} />
      ))}
    </div>
  );
}

export default defineLooks({
  id: 'tiles',
  name: phrase('Tiles'),
  Preview: Tiles,
  looks: [
    { id: 'paper', name: phrase('Paper') },
    { id: 'sweets', name: phrase('Sweets'), tier: 1, style: styleOf(SWEETS) },
    { id: 'wood', name: phrase('Wooden blocks'), tier: 2, style: styleOf(WOOD) },
    { id: 'neon', name: phrase('Neon'), tier: 4, style: styleOf(NEON) },
    { id: 'gems', name: phrase('Gems'), tier: 6, style: styleOf(GEMS) },
  ],
});
