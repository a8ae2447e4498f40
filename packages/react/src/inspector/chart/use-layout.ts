import { useMemo, useState, type RefObject } from 'react';
import { useLayoutEffect } from '../../hooks.ts';
import type { Arrow } from './arrows.ts';
import type { ChartState } from './chart.ts';
import type { Size } from './geometry.ts';
import { bestFor, layoutsOf, type Layout } from './layout.ts';

const NO_SIZE: Size = { width: 0, height: 0 };

const sizeOf = (element: HTMLElement): Size => ({
  width: element.offsetWidth,
  height: element.offsetHeight,
});

/**
 * Lays a chart out around the cards and labels as the browser has set them, so that none overlap
 * in any font. Each is an element of `view` with a `data-part`.
 */
export function useLayout(
  view: RefObject<HTMLElement | null>,
  root: ChartState,
  arrows: Arrow[],
): { layout: Layout | undefined; room: Size } {
  const [layouts, setLayouts] = useState<Layout[]>([]);
  const [room, setRoom] = useState(NO_SIZE);

  useLayoutEffect(() => {
    const element = view.current;
    // The simulated DOMs that apps test in have no layout.
    if (!element || typeof ResizeObserver !== 'function') return undefined;
    const parts = [...element.querySelectorAll<HTMLElement>('[data-part]')];
    const partSizes = new ResizeObserver(() => {
      const sizes = new Map(parts.map((part) => [part.dataset.part, sizeOf(part)]));
      setLayouts(layoutsOf(root, arrows, (id) => sizes.get(id) ?? NO_SIZE));
    });
    const viewSize = new ResizeObserver(() => {
      setRoom(sizeOf(element));
    });
    for (const part of parts) partSizes.observe(part);
    viewSize.observe(element, { box: 'border-box' });
    return () => {
      partSizes.disconnect();
      viewSize.disconnect();
    };
  }, [view, root, arrows]);

  return useMemo(() => ({ layout: bestFor(layouts, room), room }), [layouts, room]);
}
