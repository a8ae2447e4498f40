import type { ReactElement, ReactNode } from 'react';

// All on a square of 100.

/** Each colour's own mark, drawn from the middle of its cell. */
export const MARKS: Partial<Record<string, string>> = {
  R: 'm0-16 17 29h-34z',
  G: 'm0-18 16 18-16 18-16-18z',
  B: 'm-15 0a15 15 0 1 0 30 0 15 15 0 1 0-30 0z',
  Y: 'm-6-17h12v11h11v12h-11v11h-12v-11h-11v-12h11z',
  P: 'm-17-14h34v10h-34zm0 18h34v10h-34z',
};

const rock = (cracks: string): ReactNode => (
  <>
    <path d="M22 6h54l18 18v54L78 95H22L6 78V22z" fill="#5e616d" />
    <path d="M23 6h52l18 18v47L77 86H23L7 71V22z" fill="#9396a3" />
    <path d="M25 14h34L40 30l-24 6V24z" fill="#b9bcc7" />
    <path d={`M64 62l12-6M28 64l8 6${cracks}`} fill="none" stroke="#3f414b" strokeWidth={4} />
  </>
);

const bubble = (colour: string, sign: ReactNode): ReactNode => (
  <>
    <circle cx={50} cy={50} r={46} fill={colour} opacity={0.3} />
    <circle cx={50} cy={50} r={36} fill="#fffdf4" stroke={colour} strokeWidth={6} />
    <g stroke="#33263a" strokeWidth={4}>
      {sign}
    </g>
  </>
);

const CRACK = 'M52 6 44 28l12 14-8 14';

const ITEMS: Partial<Record<string, ReactNode>> = {
  K: rock(''),
  J: rock(CRACK),
  I: rock(`${CRACK}l6 30M56 42l22-8 14 6M48 56 26 46 8 52`),
  H: (
    <>
      <path
        d="m50 3 9 22 24-8-8 24 22 9-22 9 8 24-24-8-9 22-9-22-24 8 8-24-22-9 22-9-8-24 24 8z"
        fill="#ff8a2b"
      />
      <circle cx={50} cy={50} r={29} fill="#26202e" stroke="#ffd23f" strokeWidth={3} />
      <path d="M55 29 37 54h11l-4 18 19-26H52z" fill="#ffd23f" />
    </>
  ),
  D: bubble(
    '#ff9d2e',
    <>
      <path d="M35 40h30L50 77z" fill="#dfe5ec" />
      <path d="m39 50 23-4m-18 15 14-4" />
      <rect x={33} y={27} width={34} height={13} rx={4} fill="#ff5d52" />
    </>,
  ),
  S: bubble('#3fc8e8', <path d="m50 26 20 7c0 22-6 34-20 42-14-8-20-20-20-42z" fill="#5fd4f0" />),
};

/** A rock, a hazard or a power-up. */
export function Item({ tile }: { tile: string }): ReactElement {
  return (
    <svg className="gh-dig-item" viewBox="0 0 100 100" aria-hidden="true">
      {ITEMS[tile]}
    </svg>
  );
}
