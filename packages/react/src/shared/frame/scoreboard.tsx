import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { formatNumber } from './numbers.ts';
import { useTable } from './table.ts';
import { useBest, useRanking } from './use-scores.ts';

/** Points just won. A new object floats up, even with the same points as the last. */
export interface Gain {
  points: number;
}

export function Scoreboard({ score, gain }: { score: number; gain?: Gain }): ReactElement {
  const { motion } = useTable().session;
  const ranking = useRanking();
  const best = useBest(ranking) ?? 0;
  const floater = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    if (!gain || !floater.current) return;
    // Set here, because the text must outlive `gain`, which the next move takes away.
    floater.current.dataset.points = `+${formatNumber(gain.points)}`;
    motion.play(
      floater.current,
      { translate: ['0 0', '0 -130%'], opacity: [1, 0] },
      { duration: 650, ease: [0.4, 0.2, 0.7, 0.7] },
    );
  }, [motion, gain]);

  return (
    <dl className="gh-scores">
      <div className="gh-score">
        <dt>Score</dt>
        <Figure value={score} />
        <dd className="gh-gain" aria-hidden="true">
          <span ref={floater} />
        </dd>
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
  return <dd data-long={text.length > 7 || undefined}>{text}</dd>;
}
