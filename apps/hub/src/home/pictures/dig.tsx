import type { ReactElement } from 'react';
import { Canvas } from '../canvas.tsx';

const COLOURS = {
  red: ['#f0645a', '#b23a36'],
  green: ['#5fc25f', '#2f8540'],
  blue: ['#529ff0', '#2a63b5'],
  yellow: ['#f9cb3b', '#c28a10'],
} as const;

/** Each slab's outline, to which a thick stroke gives round corners. */
const SLABS: [colour: keyof typeof COLOURS, outline: string][] = [
  ['blue', 'M0 0h48v128H0z'],
  ['yellow', 'M160 0h128v128h-48V48h-80z'],
  ['red', 'M160 80h48v128h-80v160H80V160h80z'],
  ['green', 'M0 160h48v128H0z'],
  ['blue', 'M240 160h48v128H160v-48h80z'],
  ['yellow', 'M0 320h48v48H0z'],
  ['green', 'M160 320h128v48H160z'],
];

/** A mole in a shaft, about to land on a deep cluster. */
export function Picture(): ReactElement {
  return (
    <Canvas label="A mole digging through coloured slabs" background="#96683f">
      <path d="M0 90 480 60v70L0 150zm0 140 480-30v130H0z" fill="#00000022" />
      <rect x={76} width={328} height={330} fill="#432d1f" />
      <g transform="translate(96 -10)" strokeWidth={26} strokeLinejoin="round">
        {SLABS.map(([colour, outline]) =>
          COLOURS[colour]
            .toReversed()
            .map((paint, layer) => (
              <path
                key={outline + paint}
                d={outline}
                fill={paint}
                stroke={paint}
                transform={`translate(0 ${-6 * layer})`}
              />
            )),
        )}
      </g>
      <g className="hub-lifted">
        <g
          transform="translate(140 42) scale(1.2)"
          stroke="#33263a"
          strokeWidth={3.5}
          strokeLinecap="round"
          strokeLinejoin="round"
        >
          <path
            d="M24 87a10 6 0 1 0 20 0 10 6 0 1 0-20 0m32-2a10 6 0 1 0 20 0 10 6 0 1 0-20 0"
            fill="#f4a9a8"
          />
          <rect x={19} y={20} width={63} height={67} rx={30} fill="#7b6470" />
          <ellipse cx={53} cy={55} rx={24} ry={20} fill="#ecd6c6" stroke="none" />
          <ellipse cx={55} cy={57} rx={5.5} ry={4} fill="#f07f8a" strokeWidth={2} />
          <path d="M43 45v4m22-4v4" strokeWidth={7} />
          <path d="M49 65q6 5 12 0" fill="none" strokeWidth={2.5} />
          <path
            d="M21 35c0-34 58-34 58 0zM18 31h66a3.5 3.5 0 0 1 0 7H18a3.5 3.5 0 0 1 0-7"
            fill="#ffc62e"
          />
          <circle cx={58} cy={21} r={7} fill="#fffbe0" />
          <path d="M47 90h12l-6 20z" fill="#dfe5ec" />
          <path d="M39 76h28" strokeWidth={6} />
          <rect x={45} y={73} width={16} height={19} rx={4} fill="#ff5d52" />
        </g>
      </g>
    </Canvas>
  );
}
