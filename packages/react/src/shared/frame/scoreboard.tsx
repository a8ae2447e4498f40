import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from '../words/translate.ts';
import { useWords } from '../words/use-words.ts';
import { FloatingGain, type Gain } from './floating-gain.tsx';
import { useTable } from './table.ts';
import { bestOf, useIsAssisted, useRanking, useScores } from './use-scores.ts';

interface ScoreboardProps {
  score: number;
  gain?: Gain;
}

export function Scoreboard({ score, gain }: ScoreboardProps): ReactElement {
  const t = useWords();
  const ranking = useRanking();
  const isClocked = useTable().session.rules.tick !== undefined;
  // A clocked game's score can fall again, so it is no best until it is entered.
  const counted = useIsAssisted() || isClocked ? 0 : score;
  const best = useScores(ranking, (list) =>
    // Where less is better, a score counts only at the end.
    ranking?.best === 'lowest' ? bestOf(list) : Math.max(bestOf(list) ?? 0, counted),
  );

  return (
    <dl className="gh-scores">
      <ScoreBox name={t('Score')} figure={formatNumber(t, score)}>
        <FloatingGain gain={gain} />
      </ScoreBox>
      {ranking && (
        <ScoreBox name={t('Best')} figure={best === undefined ? '–' : formatNumber(t, best)} />
      )}
    </dl>
  );
}

interface ScoreBoxProps {
  name: string;
  figure: string;
  /** It is this player's turn. */
  isCurrent?: boolean;
  children?: ReactNode;
}

/** One figure in a `dl.gh-scores`. */
export function ScoreBox({ name, figure, isCurrent, children }: ScoreBoxProps): ReactElement {
  return (
    <div className="gh-score" aria-current={isCurrent}>
      <dt>{name}</dt>
      <dd className="gh-figure" data-long={figure.length > 7 || undefined}>
        {figure}
      </dd>
      {children}
    </div>
  );
}
