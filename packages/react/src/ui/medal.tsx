import type { ReactElement } from 'react';
import { phrase, useTranslate } from '../i18n/translate.ts';

export type MedalKind = 'gold' | 'silver' | 'bronze';

export const MEDAL_NAMES: Readonly<Record<MedalKind, string>> = {
  gold: phrase('Gold medal'),
  silver: phrase('Silver medal'),
  bronze: phrase('Bronze medal'),
};

const LOOKS = {
  gold: { place: 1, face: '#ffd23f', rim: '#d99a00' },
  silver: { place: 2, face: '#e3e8ef', rim: '#97a1b0' },
  bronze: { place: 3, face: '#e6a268', rim: '#a9642f' },
};

/** It is hidden from screen readers, so a text beside it must name it. */
export function Medal({ kind }: { kind: MedalKind }): ReactElement {
  const { place, face, rim } = LOOKS[kind];
  return (
    <svg className="gh-medal" viewBox="0 0 80 96" aria-hidden="true">
      <path d="M14 0h20l14 36H28z" fill="#4a97e8" />
      <path d="M66 0H46L32 36h20z" fill="#ef5d52" />
      <circle cx={40} cy={61} r={32} fill={rim} />
      <circle cx={40} cy={59} r={27} fill={face} />
      <text x={40} y={72} fontSize={36} fontWeight={800} textAnchor="middle" fill={rim}>
        {place}
      </text>
    </svg>
  );
}

interface MedalListProps {
  /** Each with the score that wins it. */
  medals: readonly { kind: MedalKind; score: number | string }[];
}

export function MedalList({ medals }: MedalListProps): ReactElement {
  const t = useTranslate();
  return (
    <div className="gh-medals">
      {medals.map(({ kind, score }) => (
        <p
          key={kind}
          role="img"
          aria-label={t('{medal} at {score}', { medal: t(MEDAL_NAMES[kind]), score })}
        >
          <Medal kind={kind} />
          <span>{score}</span>
        </p>
      ))}
    </div>
  );
}
