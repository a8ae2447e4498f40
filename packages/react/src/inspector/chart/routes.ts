// dagre gives a point for each rank that an arrow crosses. Joined by straight lines, those would
// cut through the cards and labels beside them. Here an arrow runs straight through each rank, and
// moves sideways only in the gaps between, or to reach the side of its card.
import { middleOf, type Box, type Point } from './geometry.ts';
import { portsOf, type Port, type Way } from './ports.ts';

export interface Line {
  /** An SVG path. */
  path: string;
  tip: Port;
}

/** In pixels: the straight piece at a card's edge, which the arrow's head needs. */
const STUB = 6;
const BEND = 12;

/** @param boxes Every card and label. */
export function route(ways: Way[], boxes: Box[]): Line[] {
  /** Half the height of the rank at `y`. */
  const reachOf = (y: number): number =>
    Math.max(0, ...boxes.map((box) => (Math.abs(middleOf(box).y - y) < 1 ? box.height / 2 : 0)));

  return portsOf(ways, boxes).map(({ way: { from, through, to }, start, end }) => {
    const sign = Math.sign(to.top - from.top);
    const lanes = through.map(
      ({ x, y }) =>
        [
          { x, y: y - sign * reachOf(y) },
          { x, y: y + sign * reachOf(y) },
        ] as const,
    );
    const [first = start, last = end] = [lanes[0]?.[0], lanes.at(-1)?.[1]];
    const edgeOf = (card: Box, way: number): number =>
      middleOf(card).y + way * reachOf(middleOf(card).y);

    const head = start.out.x
      ? `H${first.x - start.out.x * BEND}Q${first.x} ${start.y} ${first.x} ${start.y + sign * BEND}`
      : `V${edgeOf(from, sign)}${shift({ x: start.x, y: edgeOf(from, sign) }, first)}`;
    const body = lanes.map(([, exit], index) => {
      const [next] = lanes[index + 1] ?? [];
      return `V${exit.y}${next ? shift(exit, next) : ''}`;
    });
    const stub = { x: end.x + end.out.x * STUB, y: end.y + end.out.y * STUB };
    const entry = sign * Math.min(sign * edgeOf(to, -sign), sign * stub.y);
    const tail = end.out.x
      ? `V${end.y - sign * BEND}Q${last.x} ${end.y} ${last.x - end.out.x * BEND} ${end.y}`
      : shift(last, { x: end.x, y: entry });
    return {
      path: `M${start.x} ${start.y}${head}${body.join('')}${tail}L${stub.x} ${stub.y}`,
      tip: end,
    };
  });
}

/** An S from one lane to another. */
function shift(from: Point, to: Point): string {
  const half = (from.y + to.y) / 2;
  return `C${from.x} ${half} ${to.x} ${half} ${to.x} ${to.y}`;
}
