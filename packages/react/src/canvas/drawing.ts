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

/** Any CSS colour. One with a `var()` follows its property. */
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
  highContrast?: Shape[];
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

/**
 * A colour that an app may set, by a CSS property.
 *
 * @param standard Is used as it is, while the property is not set.
 * @param tint The percentage of white to mix into the app's colour, up to 50, or of black, to -50.
 */
export function brandColour(property: `--${string}`, standard: string, tint = 0): string {
  const plain = `var(${property}, ${standard})`;
  if (tint === 0) return plain;
  const tinted = `color-mix(in srgb, ${plain}, ${tint > 0 ? '#fff' : '#000'} ${2 * Math.abs(tint)}%)`;
  // The two are mixed half and half, unless the fallback's 100% leaves the second no share.
  return `color-mix(in srgb, var(${property}, ${standard} 100%), ${tinted})`;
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

/**
 * Returns the same object again for the same arguments. Past `most` of them it drops the oldest, so
 * arguments that keep changing take no more memory.
 */
export function memoize<Keys extends (string | number | boolean)[], Value extends object>(
  make: (...keys: Keys) => Value,
  most = 256,
): (...keys: Keys) => Value {
  const known = new Map<string, Value>();
  return (...keys) => {
    const key = keys.join();
    let value = known.get(key);
    if (!value) {
      value = make(...keys);
      known.set(key, value);
      const [oldest = key] = known.keys();
      if (known.size > most) known.delete(oldest);
    }
    return value;
  };
}
