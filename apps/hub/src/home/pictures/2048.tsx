import type { ReactElement } from 'react';
import { Canvas } from '../canvas.tsx';

const ROWS = [
  [0, 2, 0, 0, 4, 0],
  [2, 8, 16, 0, 0, 2],
  [4, 128, 64, 32, 8, 0],
  [0, 256, 512, 0, 16, 4],
  [8, 4, 1024, 64, 0, 2],
];

const LOOKS: Partial<Record<number, [face: string, digits: string]>> = {
  2: ['#fffdf8', '#45423f'],
  4: ['#f7e7b9', '#4d4022'],
  8: ['#c5dba8', '#24391a'],
  16: ['#83c7b0', '#0d3329'],
  32: ['#287d8a', '#fff'],
  64: ['#3a5ea8', '#fff'],
  128: ['#7351a8', '#fff'],
  256: ['#ae4483', '#fff'],
  512: ['#c9422f', '#fff'],
  1024: ['#f08c3e', '#361703'],
  2048: ['#f7c331', '#332400'],
};

function Tile({ value, transform }: { value: number; transform: string }): ReactElement {
  const [face, digits] = LOOKS[value] ?? ['var(--gh-page)'];
  return (
    <g transform={transform}>
      {digits && <rect x={-45} y={-41} width={90} height={90} rx={13} fill="#2a1c0833" />}
      <rect x={-45} y={-45} width={90} height={90} rx={13} fill={face} opacity={digits ? 1 : 0.6} />
      {digits && (
        <text y="0.35em" fill={digits} fontSize={[44, 44, 37, 30][String(value).length - 1]}>
          {value}
        </text>
      )}
    </g>
  );
}

/** A board seen up close, with the golden tile about to land. */
export function Picture(): ReactElement {
  return (
    <Canvas label="Numbered tiles on a board" background="var(--gh-line)">
      <g transform="rotate(-9 240 165) translate(-10 -55)" fontWeight={700} textAnchor="middle">
        {ROWS.flatMap((row, y) =>
          row.map((value, x) => (
            <Tile key={`${x} ${y}`} value={value} transform={`translate(${x * 100} ${y * 100})`} />
          )),
        )}
        <g className="hub-lifted">
          <Tile value={2048} transform="translate(308 282) rotate(15) scale(1.35)" />
        </g>
      </g>
    </Canvas>
  );
}
