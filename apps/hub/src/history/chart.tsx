import type { ReactElement } from 'react';
import { counted, formatDay } from '../figures.ts';
import type { Entry } from './entries.ts';
import { marksFor } from './statistics.ts';

const MOST_SHOWN = 100;

interface ChartProps {
  /** The finished games of one mode, the oldest first. */
  entries: Entry[];
  format: (score: number) => string;
}

/** Each game's score, in the order that they were played. Better is always higher. */
export function Chart({ entries, format }: ChartProps): ReactElement | null {
  const shown = entries.slice(-MOST_SHOWN);
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return null;

  const isRising = first.best === 'highest';
  const marks = marksFor(
    shown.map(({ score }) => score),
    isRising,
  );
  const [least = 0, most = 1] = [marks[0], marks.at(-1)];
  const yOf = (score: number): number =>
    (100 * (isRising ? most - score : score - least)) / (most - least);
  const points = shown.map((entry, index) => ({
    entry,
    x: (100 * (index + 0.5)) / shown.length,
    y: yOf(entry.score),
  }));
  const line = points.filter(({ entry }) => !entry.assisted).map(({ x, y }) => `${x},${y}`);
  const hasAssisted = line.length < points.length;
  const summary = `Scores of ${counted(shown.length, 'game')}, from ${format(first.score)} on ${formatDay(first.at)} to ${format(last.score)} on ${formatDay(last.at)}`;

  return (
    <figure className="hub-chart" data-crowded={shown.length > 40 || undefined}>
      <svg role="img" aria-label={summary}>
        {marks.map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={`${yOf(mark)}%`} y2={`${yOf(mark)}%`} />
            <text x={-8} y={`${yOf(mark)}%`} dy="0.35em">
              {format(mark)}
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
        {hasAssisted && <span className="hub-legend">Assisted</span>}
        <span>{formatDay(last.at)}</span>
      </figcaption>
    </figure>
  );
}
