import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/button.tsx';
import { stateOf } from '../names.ts';
import { keepScrollKeys } from '../scroll-keys.ts';
import { useNews } from '../workbench.ts';
import { Anywhere } from './anywhere.tsx';
import { arrowsOf } from './arrows.ts';
import { Drawing } from './drawing.tsx';
import { scaleToFit, type Box } from './geometry.ts';
import { useChart } from './use-chart.ts';
import { useLayout } from './use-layout.ts';

/** A chart that would fit only at a smaller scale is scrolled, so that it can be read. */
const LEGIBLE = 0.8;
const LARGEST_FIT = 1.25;
const ZOOM = { least: 0.3, most: 2, step: 1.25 };

export function Statechart(): ReactElement {
  const root = useChart();
  const arrows = useMemo(() => arrowsOf(root), [root]);
  const view = useRef<HTMLDivElement>(null);
  const { layout, room } = useLayout(view, root, arrows);
  const [zoom, setZoom] = useState<number>();
  const { width = 1, height = 1 } = layout ?? {};
  const scale =
    zoom ?? Math.min(Math.max(scaleToFit({ width, height }, room), LEGIBLE), LARGEST_FIT);

  const state = useNews(({ snapshot }) => stateOf(snapshot));
  const active = layout?.places.get(state);
  useEffect(() => {
    if (view.current && active) reveal(view.current, active, scale);
  }, [active, scale]);

  const zoomBy = (factor: number) => () => {
    setZoom(Math.min(Math.max(scale * factor, ZOOM.least), ZOOM.most));
  };
  return (
    <div className="gh-chart">
      <div
        ref={view}
        className="gh-chart-view"
        role="group"
        aria-label="Statechart"
        tabIndex={0}
        onKeyDown={keepScrollKeys}
      >
        <div style={{ width: Math.floor(width * scale), height: Math.floor(height * scale) }}>
          <div className="gh-chart-sheet" style={{ scale }} data-measuring={!layout || undefined}>
            <Drawing root={root} arrows={arrows} layout={layout} />
          </div>
        </div>
      </div>
      <Anywhere transitions={root.transitions} />
      <div className="gh-chart-zoom">
        <Button quiet icon="minus" aria-label="Shrink the chart" onClick={zoomBy(1 / ZOOM.step)} />
        <Button
          quiet
          icon="fit"
          aria-label="Fit the chart"
          onClick={zoomBy(scaleToFit({ width, height }, room) / scale)}
        />
        <Button quiet icon="plus" aria-label="Enlarge the chart" onClick={zoomBy(ZOOM.step)} />
      </div>
    </div>
  );
}

/** `scrollIntoView` would scroll the page too, and take the game out of sight. */
function reveal(view: HTMLElement, { left, top, width, height }: Box, scale: number): void {
  const centred = (start: number, length: number, scrolled: number, room: number): number =>
    start >= scrolled && start + length <= scrolled + room ? scrolled : start + (length - room) / 2;
  view.scrollTo(
    centred(left * scale, width * scale, view.scrollLeft, view.clientWidth),
    centred(top * scale, height * scale, view.scrollTop, view.clientHeight),
  );
}
