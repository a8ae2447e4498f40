import type { Program } from './compile.ts';
import type { Field } from './field.ts';
import { along } from './grid.ts';
import { Prints, stirHigh, stirLow } from './prints.ts';

/** A ray is a tile's spot and a heading from it, as one number. Rays sort as matches are taken. */
export const rayOf = (root: number, heading: number): number => 4 * root + heading;
export const rootOfRay = (ray: number): number => ray >> 2;
export const headingOf = (ray: number): number => ray & 3;

/** With more rules than this, it pays to look all over the board for rays that are alike. */
const MANY_RULES = 32;
/** It stops paying once the lines are this many more than half the rays. */
const MANY_LINES = 200;

/** In place of a line, for a ray that passes no touched cell. */
export const UNTOUCHED = -1;

/** A line is the cells along a ray, as far as patterns reach. Rays that are alike can share one. */
export interface Rays {
  /** For each of the field's tiles, four indexes into `lines`: one for each heading. */
  lineOf: Int32Array;
  /** For each line, a ray that runs along it. */
  lines: number[];
  /** For each line, a bit for each place of the span that this chain has touched. */
  touched: number[];
}

/** Finds where a match could count. */
export function raysOf({ cells, spots, grid }: Field, { span, rules }: Program): Rays {
  const [first, last] = span;
  const lineOf = new Int32Array(4 * spots.length);
  const lines: number[] = [];
  const touched: number[] = [];
  let known = rules.length > MANY_RULES ? new Prints() : undefined;

  function isAlike(root: number, other: number, stride: number): boolean {
    for (let at = first; at <= last; at++) {
      if (cells[along(root, at, stride)] !== cells[along(other, at, stride)]) return false;
    }
    return true;
  }

  function lineFrom(root: number, heading: number, stride: number): number {
    // Every pattern covers its root, so with a touched root the rest is read only for the print.
    let places = ((cells[root] ?? 0) & 1) << -first;
    const end = places !== 0 && !known ? first - 1 : last;
    let low = stirLow(1, heading);
    let high = stirHigh(1, heading);
    for (let at = first; at <= end; at++) {
      const cell = cells[along(root, at, stride)] ?? 0;
      places |= (cell & 1) << (at - first);
      low = stirLow(low, cell);
      high = stirHigh(high, cell);
    }
    if (places === 0) return UNTOUCHED;

    const line = known ? known.add(low, high) : lines.length;
    if (line === lines.length) {
      lines.push(rayOf(root, heading));
      touched.push(places);
    }
    return line;
  }

  for (let heading = 0; heading < 4; heading++) {
    const stride = grid.strideOf(heading);
    let line = UNTOUCHED;
    for (let index = 0; index < spots.length; index++) {
      const root = spots[index] ?? 0;
      // Within a patch of like tiles, a look at the ray before is far cheaper than a print.
      if (index === 0 || !isAlike(root, spots[index - 1] ?? 0, stride)) {
        line = lineFrom(root, heading, stride);
        if (lines.length > MANY_LINES + (heading * spots.length + index) / 2) known = undefined;
      }
      lineOf[4 * index + heading] = line;
    }
  }
  return { lineOf, lines, touched };
}
