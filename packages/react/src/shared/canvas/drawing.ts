// Art as plain data, which can be sent to a worker, and which both SVG and a canvas can show.

export interface Point {
  x: number;
  y: number;
}

/** Runs between two points, or between two circles if they have a radius. */
export interface Gradient {
  from: [x: number, y: number, radius?: number];
  to: [x: number, y: number, radius?: number];
  stops: [offset: number, colour: string][];
}

export type Paint = string | Gradient;

export type Matrix = [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Shape {
  /** An SVG path. */
  d: string;
  fill?: Paint;
  stroke?: Paint;
  width?: number;
  dashes?: number[];
  /** The ends of a stroke are round unless this is set. */
  isCutSquare?: boolean;
  transform?: Matrix;
}

/** A drawing is known by its identity, so keep the object for as long as it is in use. */
export interface Drawing {
  /** What lies outside it is cut off. */
  box: [left: number, top: number, width: number, height: number];
  shapes: Shape[];
  /** Takes the place of `shapes` in high contrast. */
  stark?: Shape[];
  /** It fills its box, which makes it faster to copy. */
  isOpaque?: boolean;
}

export const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export function rectangle(x: number, y: number, width: number, height: number, r = 0): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (dx: number, dy: number): string => `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  return `M${x + r} ${y}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}z`;
}

/** The ground in high contrast. It reaches past the box, so that no edge is half covered. */
export const blackout = ([left, top, width, height]: Drawing['box']): Shape => ({
  d: rectangle(left - 9, top - 9, width + 18, height + 18),
  fill: '#000',
});

/** Scales shapes, turns them by some radians, and then puts their origin at a point. */
export function placed(shapes: Shape[], { x, y }: Point, scale = 1, turn = 0): Shape[] {
  const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
  return shapes.map((shape) => {
    const [a, b, c, d, e, f] = shape.transform ?? [1, 0, 0, 1, 0, 0];
    const turned = (u: number, v: number) => [cos * u - sin * v, sin * u + cos * v] as const;
    const [left, top] = turned(e, f);
    return { ...shape, transform: [...turned(a, b), ...turned(c, d), left + x, top + y] };
  });
}
