import type { ReactElement } from 'react';
import { phrase } from '../../kit/index.ts';

/** Each medal is for a time of at most this many times par. */
export const MEDALS = [
  {
    name: phrase('Gold medal'),
    aim: phrase('Gold at {time}'),
    within: 1.1,
    face: '#ffd23f',
    rim: '#d99a00',
  },
  {
    name: phrase('Silver medal'),
    aim: phrase('Silver at {time}'),
    within: 1.22,
    face: '#e3e8ef',
    rim: '#97a1b0',
  },
  {
    name: phrase('Bronze medal'),
    aim: phrase('Bronze at {time}'),
    within: 1.6,
    face: '#e6a268',
    rim: '#a9642f',
  },
] as const;

type Kind = (typeof MEDALS)[number];

/** Times compare as they are shown. */
const hundredths = (milliseconds: number): number => Math.floor(milliseconds / 10);

export const medalFor = (time: number, par: number): Kind | undefined =>
  MEDALS.find(({ within }) => hundredths(time) <= hundredths(par * within));

export function Medal({ kind }: { kind: Kind }): ReactElement {
  return (
    <svg className="gh-dig-medal" viewBox="0 0 80 96" aria-hidden="true">
      <path d="M14 0h20l14 36H28z" fill="#4a97e8" />
      <path d="M66 0H46L32 36h20z" fill="#ef5d52" />
      <circle cx={40} cy={61} r={32} fill={kind.rim} />
      <circle cx={40} cy={59} r={27} fill={kind.face} />
      <text x={40} y={72} fontSize={36} fontWeight={800} textAnchor="middle" fill={kind.rim}>
        {MEDALS.indexOf(kind) + 1}
      </text>
    </svg>
  );
}
