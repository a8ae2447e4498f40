import { useId, type ReactElement } from 'react';
import type { Drawing, Gradient, Paint } from './drawing.ts';

interface IllustrationProps {
  drawing: Drawing;
  className: string;
}

/** A drawing as SVG, for a picker or a legend. */
export function Illustration({ drawing, className }: IllustrationProps): ReactElement {
  const id = useId();
  const gradients = drawing.shapes
    .flatMap(({ fill, stroke }) => [fill, stroke])
    .filter((paint) => typeof paint === 'object');
  const styleOf = (paint: Paint = 'none'): string =>
    typeof paint === 'string' ? paint : `url(#${id}${gradients.indexOf(paint)})`;

  return (
    <svg
      className={className}
      viewBox={drawing.box.join(' ')}
      preserveAspectRatio="xMidYMax slice"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {gradients.map((gradient, index) => (
        <GradientDefinition key={index} id={`${id}${index}`} {...gradient} />
      ))}
      {drawing.shapes.map((shape, index) => (
        <path
          key={index}
          d={shape.d}
          fill={styleOf(shape.fill)}
          stroke={styleOf(shape.stroke)}
          strokeWidth={shape.width}
          strokeDasharray={shape.dashes?.join()}
          strokeLinecap={shape.isCutSquare ? 'butt' : 'round'}
          transform={shape.transform && `matrix(${shape.transform.join()})`}
        />
      ))}
    </svg>
  );
}

function GradientDefinition({ id, from, to, stops }: Gradient & { id: string }): ReactElement {
  const children = stops.map(([offset, colour], index) => (
    <stop key={index} offset={offset} stopColor={colour} />
  ));
  const shared = { id, gradientUnits: 'userSpaceOnUse', children };
  return to[2] === undefined ? (
    <linearGradient {...shared} x1={from[0]} y1={from[1]} x2={to[0]} y2={to[1]} />
  ) : (
    <radialGradient
      {...shared}
      fx={from[0]}
      fy={from[1]}
      fr={from[2]}
      cx={to[0]}
      cy={to[1]}
      r={to[2]}
    />
  );
}
