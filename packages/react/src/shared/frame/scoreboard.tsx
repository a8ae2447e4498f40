import type { ReactElement, ReactNode } from 'react';
import { FloatingGain, type Gain } from './floating-gain.tsx';
import { formatNumber } from './numbers.ts';
import { bestOf, useIsAssisted, useRanking, useScores } from './use-scores.ts';

interface ScoreboardProps {
  score: number;
  gain?: Gain;
}

export function Scoreboard({ score, gain }: ScoreboardProps): ReactElement {
  const ranking = useRanking();
  const counted = useIsAssisted() ? 0 : score;
  const best = useScores(ranking, (list) => Math.max(bestOf(list) ?? 0, counted));

  return (
    <dl className="gh-scores">
      <ScoreBox name="Score" figure={formatNumber(score)}>
        <FloatingGain gain={gain} />
      </ScoreBox>
      {ranking && <ScoreBox name="Best" figure={formatNumber(best)} />}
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
