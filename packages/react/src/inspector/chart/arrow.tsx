import type { ReactElement } from 'react';
import type { Arrow } from './arrows.ts';
import type { Box } from './geometry.ts';
import { Label, useIsTaken } from './label.tsx';
import type { Line } from './routes.ts';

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

export function ArrowLine({ arrow, line }: { arrow: Arrow; line: Line }): ReactElement {
  const { path, tip } = line;
  return (
    <g
      data-taken={useIsTaken(arrow.transitions) || undefined}
      data-initial={arrow.transitions.length === 0 || undefined}
    >
      <path d={path} />
      <polygon
        points="0,0 8,-4 8,4"
        transform={`translate(${tip.x} ${tip.y}) rotate(${(Math.atan2(tip.out.y, tip.out.x) * 180) / Math.PI})`}
      />
    </g>
  );
}
