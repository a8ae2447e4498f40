import { middleOf, type Box, type Point } from './geometry.ts';

/** An arrow as dagre left it, with a point in each rank between its cards. */
export interface Way {
  from: Box;
  through: Point[];
  to: Box;
}

/** Where an arrow meets a card. `out` points away from the card. */
export interface Port extends Point {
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

export function portsOf(ways: Way[], boxes: Box[]): { way: Way; start: Port; end: Port }[] {
  const pairs = ways.map((way) => {
    const { from, through, to } = way;
    const ends = [endAt(from, through[0], boxes), endAt(to, through.at(-1), boxes)] as const;
    return { way, ends };
  });
  const all = pairs.flatMap(({ ends }) => ends);
  const portOf = (end: End): Port => {
    const sharing = all.filter(
      ({ card, out }) => card === end.card && out.x === end.out.x && out.y === end.out.y,
    );
    return end.out.x ? onSide(end, sharing) : onTopOrBottom(end, sharing);
  };
  return pairs.map(({ way, ends: [start, end] }) => ({
    way,
    start: portOf(start),
    end: portOf(end),
  }));
}

function endAt(card: Box, next: Point = middleOf(card), boxes: Box[]): End {
  const middle = middleOf(card);
  const [least, most] = [Math.min(next.x, middle.x), Math.max(next.x, middle.x)];
  const isInTheWay = (box: Box): boolean =>
    box !== card &&
    Math.abs(middleOf(box).y - middle.y) < 1 &&
    box.left < most + INSET &&
    box.left + box.width > least - INSET;
  const isBeside = most - least > card.width / 2 + BESIDE && !boxes.some(isInTheWay);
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
  const least = card.left + INSET + index * spacing;
  const most = card.left + card.width - INSET - (sharing.length - 1 - index) * spacing;
  const y = middleOf(card).y + (out.y * card.height) / 2;
  return { x: Math.min(Math.max(next.x, least), most), y, out };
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
