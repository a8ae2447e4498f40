import { Fragment, memo, type ReactElement } from 'react';
import { ArrowLabel, ArrowLine } from './arrow.tsx';
import type { Arrow } from './arrows.ts';
import { statesIn, type ChartState } from './chart.ts';
import type { Layout } from './layout.ts';
import { StateCard, StateFrame } from './state-card.tsx';

interface DrawingProps {
  root: ChartState;
  arrows: Arrow[];
  /** Without one, the parts are there to be measured. */
  layout: Layout | undefined;
}

/** Each card is followed by the labels of its arrows, which is how a screen reader meets them. */
export const Drawing = memo(function Drawing({ root, arrows, layout }: DrawingProps): ReactElement {
  return (
    <>
      {[...(layout?.frames ?? [])].map(([path, place]) => (
        <StateFrame key={path} path={path} place={place} />
      ))}
      <svg aria-hidden="true" width={layout?.width} height={layout?.height}>
        {arrows.map((arrow, index) => {
          const line = layout?.lines[index];
          return line && <ArrowLine key={arrow.id} arrow={arrow} line={line} />;
        })}
      </svg>
      {statesIn(root).map((state) => (
        <Fragment key={state.path}>
          <StateCard
            state={state}
            isFirst={state.path === root.initial}
            place={layout?.places.get(state.path)}
          />
          {arrows
            .filter(({ source }) => source === state.path)
            .map((arrow) => (
              <ArrowLabel key={arrow.id} arrow={arrow} place={layout?.places.get(arrow.id)} />
            ))}
        </Fragment>
      ))}
    </>
  );
});
