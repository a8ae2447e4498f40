import type { Program } from './compile.ts';
import type { Field } from './field.ts';
import { Prints, stirHigh, stirLow } from './prints.ts';

/** A ray is a tile's spot and a heading from it, as one number. Rays sort as matches are taken. */
export const rootOfRay = (ray: number): number => ray >> 2;
export const headingOf = (ray: number): number => ray & 3;

/** With more rules than this, it pays to try them just once on rays that look alike. */
const MANY_RULES = 32;

/** A line is the cells along a ray, as far as patterns reach. */
export interface Rays {
  /** In order, every ray that passes a touched cell. */
  rays: number[];
  /** For each of them, an index into `lines`. */
  lineOf: number[];
  /** For each line, the first ray that runs along it. */
  lines: number[];
  /** For each line, a bit for each place of the span that this chain has touched. */
  touched: number[];
}

/** Finds where a match could count. */
export function raysOf({ cells, spots, grid }: Field, { span, rules }: Program): Rays {
  const [first, last] = span;
  const known = rules.length > MANY_RULES ? new Prints() : undefined;
  const found: Rays = { rays: [], lineOf: [], lines: [], touched: [] };

  for (const root of spots) {
    for (let heading = 0; heading < 4; heading++) {
      const stride = grid.strideOf(heading);
      // Every pattern covers its root, so with a touched root the rest is read only for the print.
      let touched = ((cells[root] ?? 0) & 1) << -first;
      const end = touched !== 0 && !known ? first - 1 : last;
      let low = stirLow(1, heading);
      let high = stirHigh(1, heading);
      for (let at = first; at <= end; at++) {
        const cell = cells[root + at * stride] ?? 0;
        touched |= (cell & 1) << (at - first);
        low = stirLow(low, cell);
        high = stirHigh(high, cell);
      }
      if (touched === 0) continue;

      const ray = root * 4 + heading;
      const line = known ? known.add(low, high) : found.lines.length;
      found.rays.push(ray);
      found.lineOf.push(line);
      if (line < found.lines.length) continue;
      found.lines.push(ray);
      found.touched.push(touched);
    }
  }
  return found;
}
