import type { ReactElement } from 'react';
import { useNews } from '../workbench.ts';
import type { Arrow } from './arrows.ts';
import { Label } from './label.tsx';
import type { Box, Point } from './layout.ts';

const useIsTaken = ({ transitions }: Arrow): boolean =>
  useNews(({ taken }) => transitions.some(({ definition }) => taken.includes(definition)));

export function ArrowLabel({
  arrow,
  place,
}: {
  arrow: Arrow;
  place: Box | undefined;
}): ReactElement {
  const { id, target, isInitial, transitions } = arrow;
  return (
    <div className="gh-chart-labels" style={{ left: place?.left, top: place?.top }} data-part={id}>
      <span className="gh-unseen">To {target}:</span>
      {isInitial && (
        <span className="gh-chart-label">
          <span>initial</span>
        </span>
      )}
      {transitions.map((transition, index) => (
        <Label key={index} transition={transition} />
      ))}
    </div>
  );
}

export function ArrowLine({ arrow, points }: { arrow: Arrow; points: Point[] }): ReactElement {
  const [tip = ORIGIN, from = ORIGIN] = points.toReversed();
  const angle = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
  return (
    <g
      data-taken={useIsTaken(arrow) || undefined}
      data-initial={arrow.transitions.length === 0 || undefined}
    >
      <path d={curveThrough(points)} />
      <polygon points="0,0 -7,3.5 -7,-3.5" transform={`translate(${at(tip)}) rotate(${angle})`} />
    </g>
  );
}

const ORIGIN: Point = { x: 0, y: 0 };
/** In pixels. A wider bend would leave the lane that the layout kept free. */
const BEND = 16;

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

function toward(corner: Point, to: Point): Point {
  const share = Math.min(BEND / Math.hypot(to.x - corner.x, to.y - corner.y), 0.5);
  return { x: corner.x + (to.x - corner.x) * share, y: corner.y + (to.y - corner.y) * share };
}

/** A line through the points, with its corners rounded. */
function curveThrough(points: Point[]): string {
  return points
    .map((point, index) => {
      const [last, next] = [points[index - 1], points[index + 1]];
      if (!last) return `M${at(point)}`;
      if (!next) return `L${at(point)}`;
      return `L${at(toward(point, last))}Q${at(point)} ${at(toward(point, next))}`;
    })
    .join('');
}
