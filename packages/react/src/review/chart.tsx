import type { Mistake, Review } from '@games/core/review';
import type { ReactElement } from 'react';
import { useTranslate } from '../i18n/translate.ts';

/** A longer game is drawn in this many steps. */
const MAX_STEPS = 200;
/** In hundredths of the width: how far apart two moments' discs are kept. */
const APART = 8;

interface ChartProps {
  review: Review;
  /** How many moves the whole game has. */
  length: number;
  shown: Mistake | undefined;
  onChoose: (moment: Mistake) => void;
}

/** A line that falls by each move's cost, with the moments on it. It grows as moves are judged. */
export function Chart({ review, length, shown, onChoose }: ChartProps): ReactElement {
  const t = useTranslate();
  const { costs, moments } = review;
  const lost = [0];
  for (const cost of costs) lost.push((lost.at(-1) ?? 0) + cost);
  // The moves to come are taken to cost as much, so that the line keeps its slope as it grows.
  const total = ((lost.at(-1) ?? 0) * length) / costs.length || 1;
  const xOf = (moves: number): number => (100 * moves) / (length || 1);
  const yOf = (moves: number): number => 14 + (74 * (lost[moves] ?? 0)) / total;
  const step = Math.ceil(length / MAX_STEPS);
  const line = lost
    .flatMap((_, moves) =>
      moves % step === 0 || moves === costs.length ? `${xOf(moves)},${yOf(moves)}` : [],
    )
    .join(' ');
  const discs: { moment: Mistake; number: number; x: number }[] = [];
  for (const moment of moments) {
    const least = (discs.at(-1)?.x ?? -APART) + APART;
    const most = 100 - APART * (moments.length - discs.length - 1);
    const x = Math.min(Math.max(xOf(moment.index + 0.5), least), most);
    discs.push({ moment, number: discs.length + 1, x });
  }

  return (
    <svg
      role="img"
      aria-label={t('A line through {count} [move|moves], which falls at each mistake', {
        count: length,
      })}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">
        <polygon points={`0,100 ${line} ${xOf(costs.length)},100`} fill="var(--gh-well)" />
        <g fill="none" strokeLinejoin="round">
          <path d="M0 100H100" stroke="var(--gh-line)" vectorEffect="non-scaling-stroke" />
          <polyline
            points={line}
            stroke="currentcolor"
            strokeWidth={2}
            vectorEffect="non-scaling-stroke"
          />
        </g>
      </svg>
      {discs.map(({ moment, number, x }) => {
        const isShown = moment.index === shown?.index;
        return (
          <svg
            key={moment.index}
            x={`${x}%`}
            y={`${(yOf(moment.index) + yOf(moment.index + 1)) / 2}%`}
            overflow="visible"
            cursor="pointer"
            onClick={onChoose.bind(null, moment)}
          >
            <circle r={14} fill="transparent" />
            <circle
              r={isShown ? 11 : 9}
              fill={isShown ? 'var(--gh-accent)' : 'var(--gh-card)'}
              stroke={isShown ? 'var(--gh-card)' : 'currentcolor'}
              strokeWidth={1.5}
            />
            <text
              dy="0.35em"
              textAnchor="middle"
              fontSize={12}
              fontWeight={700}
              fill={isShown ? 'var(--gh-card)' : 'currentcolor'}
            >
              {number}
            </text>
          </svg>
        );
      })}
    </svg>
  );
}
