import type { GameActor } from '@games/core/kit';
import { shallowEqual, useSelector } from '@xstate/react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { AnyActorRef, AnyMachineSnapshot } from 'xstate';
import { createStore, useStore, type StoreApi } from 'zustand';
import { Button } from '../../ui/button.tsx';
import { keepScrollKeys, useObserved } from '../context.ts';
import { onMacrostep, stateOf, transitionsOf } from '../macrostep.ts';
import { arrowsOf, chartOf, delaysOf, type ChartState } from './chart.ts';
import { Drawing, HighlightContext, RootTransitions, type Highlights } from './drawing.tsx';
import { useLayout } from './layout.ts';
import { scaleToFit, type Box } from './routes.ts';

/** A chart that would fit only at a smaller scale is scrolled, so that it can be read. */
const MIN_FIT = 0.8;
const MAX_FIT = 1.25;
const ZOOM = { min: 0.3, max: 2, step: 1.25 };

/** The live chart of a machine's actor. */
export function Statechart({ actor }: { actor: AnyActorRef }): ReactElement {
  const { log } = useObserved();
  const highlights = useHighlightStore(actor as GameActor);
  const root = useChart(actor);
  const arrows = useMemo(() => arrowsOf(root), [root]);
  const view = useRef<HTMLDivElement>(null);
  const { layout, viewport } = useLayout(view, root, arrows);
  const [zoom, setZoom] = useState<number>();
  const { width = 1, height = 1 } = layout ?? {};
  const scale =
    zoom ?? Math.min(Math.max(scaleToFit({ width, height }, viewport), MIN_FIT), MAX_FIT);

  const state = useStore(highlights ?? log.store, ({ snapshot }: Highlights) => stateOf(snapshot));
  const active = layout?.places.get(state);
  useEffect(() => {
    if (view.current && active) reveal(view.current, active, scale);
  }, [active, scale]);

  const zoomBy = (factor: number) => () => {
    setZoom(Math.min(Math.max(scale * factor, ZOOM.min), ZOOM.max));
  };
  return (
    <HighlightContext.Provider value={highlights}>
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
            <div
              className="gh-chart-sheet"
              // React 18 would add px to a number.
              style={{
                scale: String(scale),
                transformOrigin: '0 0',
                visibility: layout ? undefined : 'hidden',
              }}
            >
              <Drawing root={root} arrows={arrows} layout={layout} />
            </div>
          </div>
        </div>
        <RootTransitions root={root} />
        <div className="gh-chart-zoom">
          <Button
            quiet
            icon="minus"
            aria-label="Shrink the chart"
            onClick={zoomBy(1 / ZOOM.step)}
          />
          <Button
            quiet
            icon="fit"
            aria-label="Fit the chart"
            onClick={zoomBy(scaleToFit({ width, height }, viewport) / scale)}
          />
          <Button quiet icon="plus" aria-label="Enlarge the chart" onClick={zoomBy(ZOOM.step)} />
        </div>
      </div>
    </HighlightContext.Provider>
  );
}

/** `scrollIntoView` would scroll the page too, and take the game out of sight. */
function reveal(view: HTMLElement, { left, top, width, height }: Box, scale: number): void {
  const centred = (start: number, length: number, scrolled: number, viewport: number): number =>
    start >= scrolled && start + length <= scrolled + viewport
      ? scrolled
      : start + (length - viewport) / 2;
  view.scrollTo(
    centred(left * scale, width * scale, view.scrollLeft, view.clientWidth),
    centred(top * scale, height * scale, view.scrollTop, view.clientHeight),
  );
}

/** An actor's chart. It is the same object until one of its delays changes. */
export function useChart(actor: AnyActorRef): ChartState {
  const { machine } = actor.getSnapshot() as AnyMachineSnapshot;
  const delays = useSelector(
    actor,
    ({ context }: AnyMachineSnapshot) => delaysOf(machine, context),
    shallowEqual,
  );
  return useMemo(() => chartOf(machine.root, delays), [machine, delays]);
}

/** Follows any actor but the game's, which the log follows already. */
function useHighlightStore(actor: GameActor): StoreApi<Highlights> | undefined {
  const isGame = actor === useObserved().actor;
  const store = useMemo(
    () =>
      isGame
        ? undefined
        : createStore((): Highlights => ({ snapshot: actor.getSnapshot(), taken: [] })),
    [actor, isGame],
  );
  useEffect(() => {
    if (!store) return undefined;
    store.setState({ snapshot: actor.getSnapshot() });
    return onMacrostep(actor, (step) => {
      const taken = transitionsOf(step);
      if (taken.length > 0) store.setState({ snapshot: step.after, taken });
    });
  }, [actor, store]);
  return store;
}
