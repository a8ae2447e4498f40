import type { ReactElement } from 'react';
import { Canvas } from '../canvas.tsx';

const JAMS = {
  R: ['#ff8088', '#e81e3c', '#7d0a22', 'M0-10 10 7h-20z'],
  G: ['#a6f07a', '#2fb43c', '#0c5a25', 'M0-11 9 0 0 11-9 0z'],
  B: ['#8fd0ff', '#2273f5', '#102c8c', 'M0-9a9 9 0 1 0 .1 0zm0 5a4 4 0 1 1-.1 0z'],
  P: ['#e2a8ff', '#9a3de0', '#45127d', 'M-9-8H9v6H-9zM-9 2H9v6H-9z'],
} as const;

type Jam = keyof typeof JAMS;

const CHAIN: Jam[] = ['P', 'P', 'B', 'G', 'G', 'R', 'R', 'G', 'B', 'B', 'P', 'R', 'G', 'G'];
/** The groove is an arc around the teapot. */
const [X, Y, RADIUS] = [240, 275, 205];

function Marble({ jam, x, y }: { jam: Jam; x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r={23} fill={`url(#hub-jam-${jam})`} />
      <path d={JAMS[jam][3]} fill="#ffffffe6" />
      <ellipse cx={0} cy={-16} rx={9} ry={4} fill="#ffffffb3" transform="rotate(-28)" />
    </g>
  );
}

/** A teapot that has just fired the third red into a chain. */
export function Picture(): ReactElement {
  return (
    <Canvas label="A teapot firing a red marble into a chain of marbles" background="#dca968">
      {Object.entries(JAMS).map(([jam, [light, body, dark]]) => (
        <radialGradient key={jam} id={`hub-jam-${jam}`} fx={0.36} fy={0.3}>
          <stop stopColor={light} />
          <stop offset={0.6} stopColor={body} />
          <stop offset={1} stopColor={dark} />
        </radialGradient>
      ))}
      <g fill="none">
        <circle cx={X} cy={Y + 2} r={RADIUS} stroke="#f3d3a0" strokeWidth={64} />
        <circle cx={X} cy={Y} r={RADIUS} stroke="#3d2214" strokeWidth={56} />
        <circle cx={X} cy={Y + 5} r={RADIUS} stroke="#5b3420" strokeWidth={42} />
      </g>
      {CHAIN.map((jam, index) => {
        const angle = 2.9 + index * 0.226;
        return (
          <Marble
            key={index}
            jam={jam}
            x={X + RADIUS * Math.cos(angle)}
            y={Y + RADIUS * Math.sin(angle)}
          />
        );
      })}
      <g transform={`translate(${X} ${Y}) rotate(-123)`} stroke="#4a2a2e" strokeWidth={2.5}>
        <rect x={-74} y={-9} width={44} height={18} rx={9} fill="#f8eedc" />
        <path d="M20-30c14 6 26 0 42 4v52c-16 4-28-2-42 4z" fill="#f1e3cb" />
        <circle r={44} fill="#fffaf0" />
        <circle
          r={34}
          fill="none"
          stroke="#3d8f9c"
          strokeWidth={7}
          strokeLinecap="round"
          strokeDasharray="0 17.8"
        />
        <circle r={25} fill="#3d8f9c" />
      </g>
      <g className="hub-lifted">
        <Marble jam="R" x={172} y={170} />
      </g>
    </Canvas>
  );
}
