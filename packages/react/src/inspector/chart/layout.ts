// The chart is HTML. The browser sizes the cards and labels, and dagre places them by those measured
// sizes, so that none overlap in any font. A few of dagre's options are tried, and the result that
// suits the panel is shown.
import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import { useMemo, useState, type RefObject } from 'react';
import { windowOf } from '../../dom.ts';
import { useLayoutEffect } from '../../hooks.ts';
import { statesIn, type Arrow, type ChartState } from './chart.ts';
import {
  boxAt,
  route,
  scaleToFit,
  transposedLine,
  type Box,
  type Line,
  type Size,
} from './routes.ts';

export interface Layout extends Size {
  /** Each state's card by its path, and each arrow's label by its id. */
  places: Map<string, Box>;
  /** Around a state's card and its children, by its path. */
  frames: Map<string, Box>;
  /** In the order of the arrows. */
  lines: Line[];
}

const NO_SIZE: Size = { width: 0, height: 0 };

const measure = (element: HTMLElement): Size => ({
  width: element.offsetWidth,
  height: element.offsetHeight,
});

/** Lays a chart out. Its cards and labels are the elements of `view` that have a `data-part`. */
export function useLayout(
  view: RefObject<HTMLElement | null>,
  root: ChartState,
  arrows: Arrow[],
): { layout: Layout | undefined; viewport: Size } {
  const [layouts, setLayouts] = useState<Layout[]>([]);
  const [viewport, setViewport] = useState(NO_SIZE);

  useLayoutEffect(() => {
    const element = view.current;
    const { ResizeObserver } = windowOf(element);
    // The simulated DOMs that apps test in have no layout.
    if (!element || typeof ResizeObserver !== 'function') return undefined;
    const parts = [...element.querySelectorAll<HTMLElement>('[data-part]')];
    const partSizes = new ResizeObserver(() => {
      const sizes = new Map(parts.map((part) => [part.dataset.part, measure(part)]));
      setLayouts(layoutsOf(root, arrows, (id) => sizes.get(id) ?? NO_SIZE));
    });
    const viewSize = new ResizeObserver(() => {
      setViewport(measure(element));
    });
    for (const part of parts) partSizes.observe(part);
    viewSize.observe(element, { box: 'border-box' });
    return () => {
      partSizes.disconnect();
      viewSize.disconnect();
    };
  }, [view, root, arrows]);

  return useMemo(() => ({ layout: bestFor(layouts, viewport), viewport }), [layouts, viewport]);
}

type Measure = (id: string) => Size;

const SPACING = { nodesep: 10, edgesep: 8, marginx: 6, marginy: 6 };

/** No one of these suits every chart and every screen. The easiest to read come first. */
const OPTIONS: GraphLabel[] = [
  { ranksep: 64 },
  { ranksep: 64, acyclicer: 'greedy' },
  { ranksep: 26 },
  { ranksep: 26, align: 'UL' },
  { ranksep: 26, acyclicer: 'greedy' },
];
/** For a chart with many states side by side, which is narrower from left to right. */
const SIDEWAYS: GraphLabel = { ranksep: 18, acyclicer: 'greedy' };
/** How much smaller than the best a chart may be, for being easier to read. */
const ALLOWANCE = 0.95;

/** @param sizeOf The size of a state's card, or of an arrow's label. */
const layoutsOf = (root: ChartState, arrows: Arrow[], sizeOf: Measure): Layout[] => [
  ...OPTIONS.map((options) => layOut(root, arrows, sizeOf, options)),
  transposed(layOut(root, arrows, (id) => transposedSize(sizeOf(id)), SIDEWAYS)),
];

const transposedSize = ({ width, height }: Size): Size => ({ width: height, height: width });

const transposedBoxes = (boxes: Map<string, Box>): Map<string, Box> =>
  new Map(
    [...boxes].map(([id, box]) => [id, { ...transposedSize(box), left: box.top, top: box.left }]),
  );

/** Swaps x and y. */
const transposed = (given: Layout): Layout => ({
  ...transposedSize(given),
  places: transposedBoxes(given.places),
  frames: transposedBoxes(given.frames),
  lines: given.lines.map(transposedLine),
});

function bestFor(layouts: Layout[], viewport: Size): Layout | undefined {
  const fit = (each: Layout): number => Math.min(scaleToFit(each, viewport), 1);
  const best = Math.max(...layouts.map(fit));
  return layouts.find((each) => fit(each) >= best * ALLOWANCE);
}

const frameOf = (path: string): string => `${path}.*`;

/**
 * dagre throws on an edge that ends at a cluster. So a state with children is a cluster that holds
 * them and its own card, and its arrows meet the card.
 */
function layOut(root: ChartState, arrows: Arrow[], sizeOf: Measure, options: GraphLabel): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true });
  graph.setGraph({ ...SPACING, ...options });
  const states = statesIn(root);
  const parents = states.filter(({ children }) => children.length > 0);

  for (const { path } of states) graph.setNode(path, { ...sizeOf(path) });
  for (const { path } of parents) graph.setNode(frameOf(path), { width: 0, height: 0 });
  for (const { path, children } of parents) {
    graph.setParent(path, frameOf(path));
    for (const child of children) {
      graph.setParent(child.children.length > 0 ? frameOf(child.path) : child.path, frameOf(path));
    }
  }
  for (const { id, source, target } of arrows) {
    graph.setEdge(source, target, { ...sizeOf(id), labelpos: 'c' });
  }
  layout(graph);

  const places = new Map([
    ...states.map(({ path }) => [path, boxAt(graph.node(path))] as const),
    ...arrows.map(({ id, source, target }) => [id, boxAt(graph.edge(source, target))] as const),
  ]);
  const edges = arrows.map(({ source, target }) => ({
    from: places.get(source) ?? boxAt({}),
    through: graph.edge(source, target).points?.slice(1, -1) ?? [],
    to: places.get(target) ?? boxAt({}),
  }));
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    places,
    frames: new Map(parents.map(({ path }) => [path, boxAt(graph.node(frameOf(path)))])),
    lines: route(edges, [...places.values()]),
  };
}
