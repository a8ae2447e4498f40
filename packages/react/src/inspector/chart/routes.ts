// dagre returns a point for each rank that an arrow crosses. Joined by straight lines, those would
// cut through the cards and labels beside them. Here an arrow runs straight through each rank, and
// moves sideways only in the gaps between, or to reach the side of its card.

export interface Size {
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export function boxAt({ x = 0, y = 0, width = 0, height = 0 }: Partial<Point & Size>): Box {
  return { left: x - width / 2, top: y - height / 2, width, height };
}

const middleOf = ({ left, top, width, height }: Box): Point => ({
  x: left + width / 2,
  y: top + height / 2,
});

export const scaleToFit = (chart: Size, viewport: Size): number =>
  Math.min(viewport.width / chart.width, viewport.height / chart.height);

export interface Line {
  /** An SVG path. */
  path: string;
  tip: Port;
}

/** In pixels: the straight piece at a card's edge, which the arrow's head needs. */
const STUB = 6;
const BEND = 12;

/** @param boxes Every card and label. */
export function route(edges: Edge[], boxes: Box[]): Line[] {
  const halfRankHeight = (y: number): number =>
    Math.max(0, ...boxes.map((box) => (Math.abs(middleOf(box).y - y) < 1 ? box.height / 2 : 0)));

  return portsOf(edges, boxes).map(({ edge: { from, through, to }, start, end }) => {
    const sign = Math.sign(to.top - from.top);
    const lanes = through.map(
      ({ x, y }) =>
        [
          { x, y: y - sign * halfRankHeight(y) },
          { x, y: y + sign * halfRankHeight(y) },
        ] as const,
    );
    const [first = start, last = end] = [lanes[0]?.[0], lanes.at(-1)?.[1]];
    const rankBorder = (card: Box, direction: number): number =>
      middleOf(card).y + direction * halfRankHeight(middleOf(card).y);

    const head = start.out.x
      ? `H${first.x - start.out.x * BEND}Q${first.x} ${start.y} ${first.x} ${start.y + sign * BEND}`
      : `V${rankBorder(from, sign)}${shift({ x: start.x, y: rankBorder(from, sign) }, first)}`;
    const body = lanes.map(([, exit], index) => {
      const [next] = lanes[index + 1] ?? [];
      return `V${exit.y}${next ? shift(exit, next) : ''}`;
    });
    const stub = { x: end.x + end.out.x * STUB, y: end.y + end.out.y * STUB };
    const entry = sign * Math.min(sign * rankBorder(to, -sign), sign * stub.y);
    const tail = end.out.x
      ? `V${end.y - sign * BEND}Q${last.x} ${end.y} ${last.x - end.out.x * BEND} ${end.y}`
      : shift(last, { x: end.x, y: entry });
    return {
      path: `M${start.x} ${start.y}${head}${body.join('')}${tail}L${stub.x} ${stub.y}`,
      tip: end,
    };
  });
}

/** Swaps x and y. */
export const transposedLine = ({ path, tip: { x, y, out } }: Line): Line => ({
  path: path
    .replace(/([^A-Z ]+) ([^A-Z ]+)/g, '$2 $1')
    .replace(/[HV]/g, (command) => (command === 'H' ? 'V' : 'H')),
  tip: { x: y, y: x, out: { x: out.y, y: out.x } },
});

/** An S-curve from one lane to another. */
function shift(from: Point, to: Point): string {
  const half = (from.y + to.y) / 2;
  return `C${from.x} ${half} ${to.x} ${half} ${to.x} ${to.y}`;
}

/** An arrow as dagre left it, with a point in each rank between its cards. */
interface Edge {
  from: Box;
  through: Point[];
  to: Box;
}

/** Where an arrow meets a card. `out` points away from the card. */
interface Port extends Point {
  out: Point;
}

/** One end of an arrow, with the point that it heads for. */
interface End {
  card: Box;
  next: Point;
  out: Point;
}

/** In pixels. */
const INSET = 10;
const SPACING = 12;
/** An arrow that comes from this far beside a card meets its side, if nothing is in between. */
const BESIDE = 20;

function portsOf(edges: Edge[], boxes: Box[]): { edge: Edge; start: Port; end: Port }[] {
  const pairs = edges.map((edge) => {
    const { from, through, to } = edge;
    const ends = [endAt(from, through[0], boxes), endAt(to, through.at(-1), boxes)] as const;
    return { edge, ends };
  });
  const all = pairs.flatMap(({ ends }) => ends);
  const portOf = (end: End): Port => {
    const sharing = all.filter(
      ({ card, out }) => card === end.card && out.x === end.out.x && out.y === end.out.y,
    );
    return end.out.x ? onSide(end, sharing) : onTopOrBottom(end, sharing);
  };
  return pairs.map(({ edge, ends: [start, end] }) => ({
    edge,
    start: portOf(start),
    end: portOf(end),
  }));
}

function endAt(card: Box, next: Point = middleOf(card), boxes: Box[]): End {
  const middle = middleOf(card);
  const [min, max] = [Math.min(next.x, middle.x), Math.max(next.x, middle.x)];
  const isBlocking = (box: Box): boolean =>
    box !== card &&
    Math.abs(middleOf(box).y - middle.y) < 1 &&
    box.left < max + INSET &&
    box.left + box.width > min - INSET;
  const isBeside = max - min > card.width / 2 + BESIDE && !boxes.some(isBlocking);
  const out = isBeside
    ? { x: Math.sign(next.x - middle.x), y: 0 }
    : { x: 0, y: Math.sign(next.y - middle.y) };
  return { card, next, out };
}

/** As near as can be to where it is heading, and clear of the others. */
function onTopOrBottom(end: End, sharing: End[]): Port {
  const { card, next, out } = end;
  const index = sharing.toSorted((a, b) => a.next.x - b.next.x).indexOf(end);
  const spacing = Math.min(SPACING, (card.width - 2 * INSET) / sharing.length);
  const min = card.left + INSET + index * spacing;
  const max = card.left + card.width - INSET - (sharing.length - 1 - index) * spacing;
  const y = middleOf(card).y + (out.y * card.height) / 2;
  return { x: Math.min(Math.max(next.x, min), max), y, out };
}

/** The arrow from furthest away goes round the others, so that none cross. */
function onSide(end: End, sharing: End[]): Port {
  const { card, out } = end;
  const middle = middleOf(card);
  const order = ({ next }: End): number =>
    Math.sign(next.y - middle.y) / Math.abs(next.x - middle.x);
  const index = sharing.toSorted((a, b) => order(a) - order(b)).indexOf(end);
  const y = card.top + (card.height * (index + 1)) / (sharing.length + 1);
  return { x: middle.x + (out.x * card.width) / 2, y, out };
}
