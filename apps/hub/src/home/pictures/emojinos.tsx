import type { ReactElement } from 'react';
import { Canvas } from '../canvas.tsx';

const ROWS = [
  ['', '🐻', '', '🍇', '🦊', ''],
  ['🌈', '🍯', '🐝', '', '', '🌱'],
  ['', '', '🌱', '', '🥕', '🐇'],
  ['☀️', '🌻', '', '🧺', '🥕', ''],
  ['', '', '🌱', '', '', '🌻'],
];

function Tile({ tile, transform }: { tile: string; transform?: string }): ReactElement {
  return (
    <g transform={transform}>
      <rect x={-44} y={-34} width={88} height={82} rx={17} fill="#d9c49c" />
      <rect x={-44} y={-44} width={88} height={82} rx={17} fill="#fffaf0" />
      <text y={14} fontSize={48} textAnchor="middle">
        {tile}
      </text>
    </g>
  );
}

/** A lawn seen up close, with rain about to land beside a sapling. */
export function Picture(): ReactElement {
  return (
    <Canvas label="Emoji tiles on a lawn" background="#8fb86a">
      <g transform="rotate(7 240 165) translate(-10 -40)">
        {ROWS.flatMap((row, y) =>
          row.map((tile, x) => (
            <g key={`${x} ${y}`} transform={`translate(${x * 100} ${y * 100})`}>
              {(x + y) % 2 === 0 && (
                <rect x={-50} y={-50} width={100} height={100} fill="#9bc276" />
              )}
              {tile && <Tile tile={tile} />}
            </g>
          )),
        )}
        <rect
          x={150}
          y={150}
          width={200}
          height={100}
          rx={22}
          fill="none"
          stroke="#ffd23f"
          strokeWidth={6}
        />
        <g className="hub-lifted">
          <Tile tile="🌧️" transform="translate(318 172) rotate(-16) scale(1.25)" />
        </g>
      </g>
    </Canvas>
  );
}
