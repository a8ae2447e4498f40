import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel } from '@dagrejs/dagre';
import type { Arrow } from './arrows.ts';
import { statesIn, type ChartState } from './chart.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Layout extends Size {
  /** Each state's card by its path, and each arrow's label by its id. */
  places: Map<string, Box>;
  /** Around a state's card and its children, by its path. */
  frames: Map<string, Box>;
  lines: Map<string, Point[]>;
}

const SPACING = { nodesep: 10, edgesep: 8, ranksep: 22, marginx: 6, marginy: 6 };

/** No one way suits every chart and every screen, so each is tried. */
const WAYS: GraphLabel[] = [
  { rankdir: 'TB' },
  { rankdir: 'TB', align: 'UL' },
  { rankdir: 'TB', acyclicer: 'greedy' },
  { rankdir: 'LR', acyclicer: 'greedy' },
];

type Measure = (id: string) => Size;

/** @param sizeOf The size of a state's card, or of an arrow's label. */
export const layoutsOf = (root: ChartState, arrows: Arrow[], sizeOf: Measure): Layout[] =>
  WAYS.map((way) => layOut(root, arrows, sizeOf, way));

export const scaleToFit = (chart: Size, room: Size): number =>
  Math.min(room.width / chart.width, room.height / chart.height);

/** The first that fits at full size, or else the one that must shrink least. */
export function bestFor(layouts: Layout[], room: Size): Layout | undefined {
  const fit = (each: Layout): number => Math.min(scaleToFit(each, room), 1);
  return layouts.toSorted((a, b) => fit(b) - fit(a))[0];
}

const frameOf = (path: string): string => `${path}.*`;

/**
 * dagre throws on an edge that ends at a cluster. So a state with children is a cluster that holds
 * them and its own card, and its arrows meet the card.
 */
function layOut(root: ChartState, arrows: Arrow[], sizeOf: Measure, way: GraphLabel): Layout {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true });
  graph.setGraph({ ...SPACING, ...way });
  const states = statesIn(root);
  const parents = states.filter(({ children }) => children.length > 0);

  for (const { path } of states) graph.setNode(path, sizeOf(path));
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

  const edges = arrows.map(({ id, source, target }) => ({ id, ...graph.edge(source, target) }));
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    places: new Map([
      ...states.map(({ path }) => [path, boxOf(graph.node(path))] as const),
      ...edges.map((edge) => [edge.id, boxOf(edge)] as const),
    ]),
    frames: new Map(parents.map(({ path }) => [path, boxOf(graph.node(frameOf(path)))])),
    lines: new Map(edges.map(({ id, points = [] }) => [id, points])),
  };
}

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: Partial<Point & Size>): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}
