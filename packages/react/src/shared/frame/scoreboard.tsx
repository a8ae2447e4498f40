import type { ReactElement } from 'react';
import { FloatingGain, type Gain } from './floating-gain.tsx';
import { formatNumber } from './numbers.ts';
import { useRanking, useScores } from './use-scores.ts';

interface ScoreboardProps {
  score: number;
  gain?: Gain;
}

export function Scoreboard({ score, gain }: ScoreboardProps): ReactElement {
  const ranking = useRanking();
  const best = useScores(ranking, ([first]) => Math.max(first?.score ?? 0, score));

  return (
    <dl className="gh-scores">
      <div className="gh-score">
        <dt>Score</dt>
        <Figure value={score} />
        <FloatingGain gain={gain} />
      </div>
      {ranking && (
        <div className="gh-score">
          <dt>Best</dt>
          <Figure value={best} />
        </div>
      )}
    </dl>
  );
}

function Figure({ value }: { value: number }): ReactElement {
  const text = formatNumber(value);
  return (
    <dd className="gh-figure" data-long={text.length > 7 || undefined}>
      {text}
    </dd>
  );
}
