import { useState, type ReactElement } from 'react';
import { formatDay } from '../format.ts';
import type { HistoryEntry } from '../keys.ts';
import { phrase, t } from '../translate.ts';
import { Options } from '../ui/options.tsx';
import { accuracyOf, compareScores, isFinished } from './entries.ts';
import { resultsOf } from './results.ts';

/** The chart shows this many of the latest games. */
const MAX_POINTS = 100;

interface Statistics {
  played: number;
  won: number;
  /** Of the unassisted games, if there are any. */
  best?: number;
  average?: number;
  moves: number;
}

/** @param entries Of one mode of one game. */
export function statisticsOf(entries: HistoryEntry[]): Statistics {
  const finished = entries.filter(isFinished);
  const unassisted = resultsOf(finished)
    .filter(({ assisted }) => !assisted)
    .sort(compareScores);
  const total = unassisted.reduce((sum, { score }) => sum + score, 0);
  return {
    played: finished.length,
    won: finished.filter(({ status }) => status === 'won').length,
    best: unassisted[0]?.score,
    average: unassisted.length > 0 ? Math.round(total / unassisted.length) : undefined,
    moves: finished.reduce((sum, { moves }) => sum + moves, 0),
  };
}

/** Round values for an axis that spans these scores: three to six of them, the lowest first. */
export function axisTicks(scores: number[], fromZero: boolean): number[] {
  const least = Math.min(...scores, ...(fromZero ? [0] : []));
  const most = Math.max(...scores);
  const rough = Math.max((most - least) / 4, Math.abs(most) / 50, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 2) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

const SCORES = phrase(
  'Scores of {count} [game|games], from {first} on {firstDay} to {last} on {lastDay}',
);
const ACCURACY = phrase(
  'Accuracy in {count} [game|games], from {first} on {firstDay} to {last} on {lastDay}',
);

/** The reviewed games, scored by accuracy. The bot's figures do not compare with the expert's. */
export function accuraciesOf(entries: HistoryEntry[]): HistoryEntry[] {
  const reviewed = entries.flatMap((entry) => {
    const score = accuracyOf(entry);
    return score === undefined ? [] : { ...entry, score, best: 'highest' as const };
  });
  const byExpert = reviewed.filter(({ review }) => review?.judge === 'expert');
  return byExpert.length > 0 ? byExpert : reviewed;
}

/** The chart of one mode's scores. Once a game has been reviewed, it can show accuracy instead. */
export function Charts({ entries, format }: Omit<ChartProps, 'summary'>): ReactElement {
  const [shown, show] = useState<'score' | 'accuracy'>('score');
  const reviewed = accuraciesOf(entries);
  const results = resultsOf(entries);
  if (results.length === 1 && reviewed.length === 0) {
    return <p className="gh-note hub-no-chart">{t('A chart appears after the second game.')}</p>;
  }
  const scores = <Chart entries={results} format={format} />;
  if (reviewed.length === 0) return scores;
  return (
    <>
      {shown === 'score' ? (
        scores
      ) : (
        <Chart
          entries={reviewed}
          format={(percent) => t('{percent}%', { percent: Math.floor(percent) })}
          summary={ACCURACY}
        />
      )}
      <Options
        name={t('Chart')}
        value={shown}
        options={[
          ['score', t('Score')],
          ['accuracy', t('Accuracy')],
        ]}
        onChange={show}
      />
    </>
  );
}

interface ChartProps {
  /** The finished games of one mode, the oldest first. */
  entries: HistoryEntry[];
  format: (score: number) => string;
  /** The phrase that sums it up for a screen reader. */
  summary?: string;
}

/** Each game's score, in the order that they were played. Better is always higher. */
function Chart({ entries, format, summary = SCORES }: ChartProps): ReactElement | null {
  const shown = entries.slice(-MAX_POINTS);
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return null;

  const isRising = first.best === 'highest';
  const ticks = axisTicks(
    shown.map(({ score }) => score),
    isRising,
  );
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const yOf = (score: number): number =>
    (100 * (isRising ? most - score : score - least)) / (most - least);
  const points = shown.map((entry, index) => ({
    entry,
    x: (100 * (index + 0.5)) / shown.length,
    y: yOf(entry.score),
  }));
  const line = points.filter(({ entry }) => !entry.assisted).map(({ x, y }) => `${x},${y}`);
  const hasAssisted = line.length < points.length;
  const name = t(summary, {
    count: shown.length,
    first: format(first.score),
    firstDay: formatDay(first.at),
    last: format(last.score),
    lastDay: formatDay(last.at),
  });

  return (
    <figure className="hub-chart" data-crowded={shown.length > 40 || undefined}>
      <svg role="img" aria-label={name}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line x2="100%" y1={`${yOf(tick)}%`} y2={`${yOf(tick)}%`} />
            <text x={-8} y={`${yOf(tick)}%`} dy="0.35em">
              {format(tick)}
            </text>
          </g>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={line.join(' ')} />
        </svg>
        {points.map(({ entry, x, y }) => (
          <circle key={x} cx={`${x}%`} cy={`${y}%`} r={4.5} data-assisted={entry.assisted}>
            <title>{`${format(entry.score)}, ${formatDay(entry.at)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption>
        <span>{formatDay(first.at)}</span>
        {hasAssisted && <span className="hub-legend">{t('Assisted')}</span>}
        <span>{formatDay(last.at)}</span>
      </figcaption>
    </figure>
  );
}
