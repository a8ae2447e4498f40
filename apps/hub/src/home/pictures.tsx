import type { ReactElement, ReactNode } from 'react';
import { t } from '../translate.ts';

interface CardSvgProps {
  label: string;
  background: string;
  children: ReactNode;
}

/** The frame of a game's picture: 480 by 330, cropped to fill its card. */
function CardSvg({ label, background, children }: CardSvgProps): ReactElement {
  return (
    <svg viewBox="0 0 480 330" preserveAspectRatio="xMidYMid slice" role="img" aria-label={label}>
      <rect width={480} height={330} fill={background} />
      {children}
    </svg>
  );
}

/** For a game whose entry has no picture. */
export function EmojiPicture({ label, emoji }: { label: string; emoji: string }): ReactElement {
  return (
    <CardSvg label={label} background="var(--gh-line)">
      <g className="hub-lifted">
        <EmojiTile tile={emoji} transform="translate(240 165) rotate(-8) scale(2)" />
      </g>
    </CardSvg>
  );
}

const NUMBER_ROWS = [
  [0, 2, 0, 0, 4, 0],
  [2, 8, 16, 0, 0, 2],
  [4, 128, 64, 32, 8, 0],
  [0, 256, 512, 0, 16, 4],
  [8, 4, 1024, 64, 0, 2],
];

const TILE_COLOURS: Partial<Record<number, [face: string, digits: string]>> = {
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

function NumberTile({ value, transform }: { value: number; transform: string }): ReactElement {
  const [face, digits] = TILE_COLOURS[value] ?? ['var(--gh-page)'];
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
export function Picture2048(): ReactElement {
  return (
    <CardSvg label={t('Numbered tiles on a board')} background="var(--gh-line)">
      <g transform="rotate(-9 240 165) translate(-10 -55)" fontWeight={700} textAnchor="middle">
        {NUMBER_ROWS.flatMap((row, y) =>
          row.map((value, x) => (
            <NumberTile
              key={`${x} ${y}`}
              value={value}
              transform={`translate(${x * 100} ${y * 100})`}
            />
          )),
        )}
        <g className="hub-lifted">
          <NumberTile value={2048} transform="translate(308 282) rotate(15) scale(1.35)" />
        </g>
      </g>
    </CardSvg>
  );
}

const SLAB_COLOURS = {
  red: ['#f0645a', '#b23a36'],
  green: ['#5fc25f', '#2f8540'],
  blue: ['#529ff0', '#2a63b5'],
  yellow: ['#f9cb3b', '#c28a10'],
} as const;

/** Each slab's outline, to which a thick stroke gives round corners. */
const SLABS: [colour: keyof typeof SLAB_COLOURS, outline: string][] = [
  ['blue', 'M0 0h48v128H0z'],
  ['yellow', 'M160 0h128v128h-48V48h-80z'],
  ['red', 'M160 80h48v128h-80v160H80V160h80z'],
  ['green', 'M0 160h48v128H0z'],
  ['blue', 'M240 160h48v128H160v-48h80z'],
  ['yellow', 'M0 320h48v48H0z'],
  ['green', 'M160 320h128v48H160z'],
];

/** A mole in a shaft, about to land on a deep cluster. */
export function DigPicture(): ReactElement {
  return (
    <CardSvg label={t('A mole digging through coloured slabs')} background="#96683f">
      <path d="M0 90 480 60v70L0 150zm0 140 480-30v130H0z" fill="#00000022" />
      <rect x={76} width={328} height={330} fill="#432d1f" />
      <g transform="translate(96 -10)" strokeWidth={26} strokeLinejoin="round">
        {SLABS.map(([colour, outline]) =>
          SLAB_COLOURS[colour]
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
    </CardSvg>
  );
}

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
export function BubbleJamPicture(): ReactElement {
  return (
    <CardSvg label={t('A teapot firing a red marble into a chain of marbles')} background="#dca968">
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
    </CardSvg>
  );
}

const EMOJI_ROWS = [
  ['', '🐻', '', '🍇', '🦊', ''],
  ['🌈', '🍯', '🐝', '', '', '🌱'],
  ['', '', '🌱', '', '🥕', '🐇'],
  ['☀️', '🌻', '', '🧺', '🥕', ''],
  ['', '', '🌱', '', '', '🌻'],
];

function EmojiTile({ tile, transform }: { tile: string; transform?: string }): ReactElement {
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
export function EmojinosPicture(): ReactElement {
  return (
    <CardSvg label={t('Emoji tiles on a lawn')} background="#8fb86a">
      <g transform="rotate(7 240 165) translate(-10 -40)">
        {EMOJI_ROWS.flatMap((row, y) =>
          row.map((tile, x) => (
            <g key={`${x} ${y}`} transform={`translate(${x * 100} ${y * 100})`}>
              {(x + y) % 2 === 0 && (
                <rect x={-50} y={-50} width={100} height={100} fill="#9bc276" />
              )}
              {tile && <EmojiTile tile={tile} />}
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
          <EmojiTile tile="🌧️" transform="translate(318 172) rotate(-16) scale(1.25)" />
        </g>
      </g>
    </CardSvg>
  );
}
